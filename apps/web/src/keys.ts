// The one owner of the keyboard. Nothing else listens for keys: a page asks for them with one of these hooks.
import { useEffect, useEffectEvent } from "react";

type Shortcuts = Readonly<Record<string, (event: KeyboardEvent) => void>>;

export interface KeyHandlers {
  /** Also for the repeats of a held key. Returns whether it used the key, which the browser then leaves alone. */
  down(event: KeyboardEvent): boolean;
  up?(event: KeyboardEvent): void;
  /** The window has lost the focus, so no release will be heard of the keys that are down. */
  blur?(): void;
}

interface Listener extends KeyHandlers {
  /** Whether it takes the keys that are pressed with Ctrl or ⌘, and only those. */
  readonly withCtrl: boolean;
}

const PRESSABLE = "a, button, summary, [type=checkbox], [type=radio]";
const TEXT_FIELD = "textarea, [contenteditable=true], input:not([type=range], [type=checkbox], [type=radio])";
const CLICKABLE = `${PRESSABLE}, select`;

const listeners = new Set<Listener>();
/** The control that has the focus only because it was clicked. */
let clicked: Element | null = null;

/** Whether the control would act on the key. */
function actsOn(control: Element, { key }: KeyboardEvent): boolean {
  if (control.matches(`${TEXT_FIELD}, select`)) return !/^(Escape|F\d+)$/.test(key);
  if (control.matches("[type=radio]") && key.startsWith("Arrow")) return true;
  return (key === " " || key === "Enter") && control.matches(PRESSABLE);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key === "Tab") clicked = null;
  if (event.altKey || event.isComposing || /^(Tab|Shift)$/.test(event.key)) return;
  const withCtrl = event.ctrlKey || event.metaKey;
  // The code editor is in a shadow root, and uses Esc to close its own lists.
  const [target] = event.composedPath();
  const leaves = event.key === "Escape" && !event.defaultPrevented;
  if (leaves && target instanceof HTMLElement && target.matches(TEXT_FIELD)) target.blur();
  if (!withCtrl && target instanceof HTMLElement && actsOn(target, event)) {
    if (target !== clicked) return;
    event.preventDefault();
    target.blur();
    clicked = null;
  }
  for (const listener of [...listeners]) {
    if (listener.withCtrl === withCtrl && listener.down(event)) event.preventDefault();
  }
}

function onPointerDown({ target }: PointerEvent): void {
  const element = target instanceof Element ? target : undefined;
  clicked = (element?.closest("label")?.control ?? element)?.closest(CLICKABLE) ?? null;
}

// An event that the browser makes when it fills in a field has no key.
addEventListener("keydown", (event) => event.key && onKeyDown(event));
addEventListener("keyup", (event) => {
  for (const listener of [...listeners]) listener.up?.(event);
});
addEventListener("blur", () => {
  for (const listener of [...listeners]) listener.blur?.();
});
addEventListener("pointerdown", onPointerDown, { capture: true });
addEventListener("focusin", ({ target }) => {
  if (target !== clicked) clicked = null;
});

function useListener(handlers: KeyHandlers, withCtrl: boolean): void {
  const down = useEffectEvent(handlers.down);
  const up = useEffectEvent((event: KeyboardEvent) => handlers.up?.(event));
  const blur = useEffectEvent(() => handlers.blur?.());
  useEffect(() => {
    const listener = { down, up, blur, withCtrl };
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [withCtrl]);
}

function run(shortcuts: Shortcuts, event: KeyboardEvent): boolean {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (!Object.hasOwn(shortcuts, key)) return false;
  shortcuts[key](event);
  return true;
}

/**
 * Presses and releases, for a page on which keys are held down. A text field keeps its keys, and so does a control that
 * was reached with Tab. A button, link or list that was clicked does not. Esc always arrives, and leaves a text field.
 */
export function useKeys(handlers: KeyHandlers): void {
  useListener(handlers, false);
}

/** Shortcuts for the whole page, by `KeyboardEvent.key`, with letters in lower case. They arrive as `useKeys` says. */
export function useShortcuts(shortcuts: Shortcuts): void {
  useKeys({ down: (event) => run(shortcuts, event) });
}

/** Shortcuts with Ctrl or ⌘, such as `{ s: save }`. They also work in a text field. */
export function useCtrlShortcuts(shortcuts: Shortcuts): void {
  useListener({ down: (event) => run(shortcuts, event) }, true);
}
