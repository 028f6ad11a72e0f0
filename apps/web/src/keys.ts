import { useEffect, useEffectEvent } from "react";

/** Whether the key belongs to the browser or to the control that has the focus, and so is no shortcut. */
export function isTaken(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  const target = event.target as Element;
  if (target.closest("select, textarea, input:not([type=range], [type=checkbox])")) return true;
  return (event.key === " " || event.key === "Enter") && target.closest("a, button, summary, [type=checkbox]") !== null;
}

/** Shortcuts for the whole page, by `KeyboardEvent.key`, with letters in lower case. */
export function useShortcuts(shortcuts: Readonly<Record<string, (event: KeyboardEvent) => void>>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (isTaken(event) || !Object.hasOwn(shortcuts, key)) return;
    event.preventDefault();
    shortcuts[key](event);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
