import { useSyncExternalStore } from "react";

/** State that changes outside React, many times a second. */
export class Store {
  private readonly listeners = new Set<() => void>();
  private revision = 0;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly getRevision = (): number => this.revision;

  protected changed(): void {
    this.revision++;
    for (const listener of this.listeners) listener();
  }
}

/** Renders the component again whenever the store changes. */
export function useStore(store: Store): number {
  return useSyncExternalStore(store.subscribe, store.getRevision);
}
