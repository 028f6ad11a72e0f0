// The few globals that Node and browsers have in common. Core compiles with neither's types, so it can use no other.
declare const performance: { now(): number };
declare const crypto: { getRandomValues(array: Uint32Array): Uint32Array };
declare function setTimeout(callback: () => void, ms: number): unknown;
declare function clearTimeout(handle: unknown): void;

declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean });
  decode(bytes: Uint8Array, options?: { stream?: boolean }): string;
}

declare class TextEncoder {
  encode(text: string): Uint8Array;
  encodeInto(text: string, into: Uint8Array): { written: number };
}

interface AbortSignal {
  throwIfAborted(): void;
  addEventListener(type: "abort", listener: () => void): void;
}
