/** An array that is still in use keeps its whole slab from being collected, so a slab holds only a few. */
const SLAB_BYTES = 16_384;

let slab = new ArrayBuffer(0);
let used = 0;

/** Zeroed bytes, in a buffer that other arrays share. One of their own would cost more than a clone of a state. */
export function allocateBytes(length: number): Uint8Array {
  if (used + length > slab.byteLength) {
    slab = new ArrayBuffer(Math.max(SLAB_BYTES, length));
    used = 0;
  }
  const bytes = new Uint8Array(slab, used, length);
  used += length;
  return bytes;
}
