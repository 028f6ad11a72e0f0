// The small pieces that the site's pages are laid out with.
import { type ReactNode, useId } from "react";

interface SectionProps {
  readonly title: string;
  /** It stands at the title's right. */
  readonly aside?: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

export function Section({ title, aside, className = "", children }: SectionProps): ReactNode {
  const id = useId();
  return (
    <section className={`sheet ${className}`} aria-labelledby={id}>
      <div className="sheet-head">
        <h2 id={id}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export type Tone = "good" | "bad" | "busy" | "plain";

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`site-badge is-${tone}`}>{children}</span>;
}

/** In place of a list that has nothing in it. It says what to do next. */
export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <div className="site-empty">{children}</div>;
}

/** Text whose lines matter, such as a log or a command. The keyboard can scroll it. */
export function Verbatim({ children }: { children: string }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <pre className="verbatim" tabIndex={0}>
      {children}
    </pre>
  );
}

/** Names with their values. One without a value is left out. */
export function Facts({ facts }: { facts: readonly (readonly [string, ReactNode])[] }): ReactNode {
  return (
    <dl className="site-facts">
      {facts.map(
        ([name, value]) =>
          (value || value === 0) && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly (readonly [Value, string])[];
  readonly value: Value;
  onChoose(value: Value): void;
}

/** A row of buttons, of which one is pressed. */
export function Choice<Value extends string>({ label, options, value, onChoose }: ChoiceProps<Value>): ReactNode {
  return (
    <fieldset className="buttons" aria-label={label}>
      {options.map(([option, text]) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChoose(option)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}
