// What changes something on the server. After each action, every answer on the page is fetched again.
import { messageOf } from "@agon/core/input";
import { type ComponentProps, type ReactNode, useCallback, useRef, useState } from "react";
import { language, useTranslation } from "../i18n/language.ts";
import { Problem } from "../notice.tsx";
import { askBeforeLosing } from "../unsaved-work.ts";
import { answers, isSignedOut } from "./client.ts";

export interface Action<Argument, Result> {
  start(argument: Argument): void;
  readonly isBusy: boolean;
  readonly isDone: boolean;
  readonly result?: Result;
  readonly error?: string;
}

export function useAction<Argument = void, Result = unknown>(
  act: (argument: Argument) => Promise<Result>,
): Action<Argument, Result> {
  const [outcome, setOutcome] = useState<Omit<Action<Argument, Result>, "start">>({ isBusy: false, isDone: false });
  const isBusy = useRef(false);
  const start = useCallback(
    async (argument: Argument): Promise<void> => {
      if (isBusy.current) return;
      isBusy.current = true;
      setOutcome({ isBusy: true, isDone: false });
      try {
        const result = await act(argument);
        await answers.invalidateQueries();
        setOutcome({ isBusy: false, isDone: true, result });
      } catch (error) {
        // This is read once the user has signed in again.
        const message = isSignedOut(error) ? language.t("ui.site.account.tryAgain") : messageOf(error);
        setOutcome({ isBusy: false, isDone: false, error: message });
      }
      isBusy.current = false;
    },
    [act],
  );
  return { ...outcome, start };
}

interface ActionButtonProps extends Omit<ComponentProps<"button">, "onClick"> {
  act(): Promise<unknown>;
  /** It is asked first. */
  readonly question?: string;
}

/** A refusal is shown after the button. */
export function ActionButton({ act, question, ...props }: ActionButtonProps): ReactNode {
  const { start, isBusy, error } = useAction(act);
  const onClick = (): void => {
    if (question === undefined || askBeforeLosing(question)) start();
  };
  return (
    <>
      <button type="button" aria-busy={isBusy} onClick={onClick} {...props} />
      {error && <Problem message={error} />}
    </>
  );
}

/** A form's fields by their names. A box that is not ticked is absent. */
export type Fields = Readonly<Record<string, string>>;

interface FormProps extends Pick<ComponentProps<"form">, "className" | "children" | "onChange"> {
  act(fields: Fields, form: HTMLFormElement): Promise<unknown>;
  /** The button's label. */
  readonly submit: string;
  /** Shown once it has worked. */
  readonly done?: string;
}

/** What was typed stays when the action is refused. */
export function Form({ act, submit, done, className = "", children, onChange }: FormProps): ReactNode {
  const { t } = useTranslation();
  const { start, isBusy, isDone, error } = useAction((form: HTMLFormElement) =>
    act(Object.fromEntries(new FormData(form)) as Fields, form),
  );
  return (
    <form
      className={`site-form ${className}`}
      onChange={onChange}
      onSubmit={(event) => {
        event.preventDefault();
        start(event.currentTarget);
      }}
    >
      {children}
      <div className="submit">
        {error && <Problem message={error} />}
        <button type="submit" className="primary" aria-busy={isBusy}>
          {submit}
        </button>
        <output>{isBusy ? t("ui.site.working") : isDone && done}</output>
      </div>
    </form>
  );
}
