import { type ComponentProps, type ReactNode, useId } from "react";

interface Labelled {
  readonly label: string;
  readonly hint?: ReactNode;
}

interface ControlProps {
  readonly id: string;
  readonly "aria-describedby"?: string;
}

function Control({ label, hint, children }: Labelled & { children(props: ControlProps): ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="site-field">
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": hint ? `${id}hint` : undefined })}
      {hint && <small id={`${id}hint`}>{hint}</small>}
    </div>
  );
}

/** An input of any type, a checkbox too, with its label. */
export function Field({ label, hint, ...props }: Labelled & ComponentProps<"input">): ReactNode {
  return <Control {...{ label, hint }}>{(control) => <input {...control} {...props} />}</Control>;
}

export function SelectField({ label, hint, ...props }: Labelled & ComponentProps<"select">): ReactNode {
  return <Control {...{ label, hint }}>{(control) => <select {...control} {...props} />}</Control>;
}

export function TextArea({ label, hint, ...props }: Labelled & ComponentProps<"textarea">): ReactNode {
  return <Control {...{ label, hint }}>{(control) => <textarea {...control} {...props} />}</Control>;
}
