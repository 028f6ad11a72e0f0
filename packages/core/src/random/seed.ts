import { sha256 } from "@noble/hashes/sha2.js";
import { InputError, preview } from "../input/error.ts";
import { english } from "../locales/english.ts";

const MAX_BYTES_PER_UNIT = 3;
const utf8 = new TextEncoder();
let scratch = new Uint8Array(0);

/** The next call overwrites them, as new memory would cost more than the hash. */
function bytesOf(text: string): Uint8Array {
  if (scratch.length < MAX_BYTES_PER_UNIT * text.length) scratch = new Uint8Array(MAX_BYTES_PER_UNIT * text.length);
  return scratch.subarray(0, utf8.encodeInto(text, scratch).written);
}

export function checkSeed(seed: number): number {
  if (Number.isSafeInteger(seed) && seed >= 0) return seed;
  throw new InputError(english("seed.invalid", { max: Number.MAX_SAFE_INTEGER, seed: preview(seed) }));
}

/** From the whole range, which is too large for a bot to search. */
export function randomSeed(): number {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * 0x1_0000_0000 + low;
}

/** Four 32-bit words that give away neither the seed nor the words for any other purpose. */
export function deriveWords(seed: number, purpose: string): number[] {
  const digest = sha256(bytesOf(`${checkSeed(seed)}/${purpose}`));
  // A `DataView` would move the digest's memory off the heap, which costs more than the hash.
  const wordAt = (at: number): number =>
    (digest[at] << 24) | (digest[at + 1] << 16) | (digest[at + 2] << 8) | digest[at + 3];
  return [wordAt(0), wordAt(4), wordAt(8), wordAt(12)];
}

/** 32 bits, which is what numpy and PYTHONHASHSEED take. */
export function botSeed(matchSeed: number, seat: number): number {
  return deriveWords(matchSeed, `bot/${seat}`)[0] >>> 0;
}
