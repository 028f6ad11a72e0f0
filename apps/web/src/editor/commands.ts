import { useEffect, useEffectEvent } from "react";

/** Shortcuts with Ctrl or ⌘, by letter. They work in a field too, as what is typed there is part of the draft. */
export function useCommands(commands: Readonly<Record<string, (event: KeyboardEvent) => void>>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const letter = event.key.toLowerCase();
    if (!Object.hasOwn(commands, letter)) return;
    event.preventDefault();
    commands[letter](event);
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", (event) => onKey(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
