// The messages between an engine process and its client. docs/engine-protocol.md describes them.
import { InputError, messageOf } from "../input/error.ts";
import { encodeText } from "../input/text.ts";

/** The part of `node:fs` that is needed. Its calls block, as the event loop would cost more than a step. */
export interface FileSystem {
  readSync(descriptor: number, into: Uint8Array, offset: number, length: number, position: null): number;
  writeSync(descriptor: number, from: Uint8Array, offset: number, length: number): number;
  writevSync(descriptor: number, parts: readonly Uint8Array[]): number;
}

export interface Message {
  readonly kind: number;
  readonly json: unknown;
  /** It starts at a multiple of 8 bytes, and the next message overwrites it. */
  readonly data: Uint8Array;
  /** The same memory, as whole words. */
  readonly words: Int32Array;
}

/** The client has closed the pipes, or is gone. */
export class ChannelClosedError extends Error {}

const STDIN = 0;
const STDOUT = 1;
export const HEADER_BYTES = 16;
const FIRST_BUFFER_BYTES = 65_536;
const MAX_MESSAGE_BYTES = 2 ** 30;
const NOTHING = new Uint8Array(0);

export const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

/** Windows reports the end of a pipe as an error. */
const closedOr = (error: unknown): unknown =>
  ["EPIPE", "EOF"].includes((error as { code: string }).code) ? new ChannelClosedError() : error;

/** With spaces, so that the data after it is aligned. */
function paddedJson(value: unknown): Uint8Array {
  const text = encodeText(`${JSON.stringify(value)}       `);
  return text.subarray(0, text.length & ~7);
}

export class Channel {
  private input = new Uint8Array(FIRST_BUFFER_BYTES);
  private inputHeader = new Uint32Array(this.input.buffer, 0, 4);
  /** The bytes of `input` that have been read, and those of them that the last message took. */
  private filled = 0;
  private taken = 0;
  /** A search sends messages of one size again and again, and making their views anew takes as long as a few steps. */
  private last: Message = { kind: 0, json: undefined, data: NOTHING, words: new Int32Array(0) };
  private readonly header = new Uint32Array(4);
  private readonly headerBytes = bytesOf(this.header);
  private readonly decoder = new TextDecoder();

  constructor(private readonly fs: FileSystem) {}

  receive(): Message {
    if (this.filled > this.taken) this.input.copyWithin(0, this.taken, this.filled);
    this.filled -= this.taken;
    this.fill(HEADER_BYTES);
    const { 0: kind, 1: jsonBytes, 2: dataBytes } = this.inputHeader;
    const dataStart = HEADER_BYTES + jsonBytes;
    this.taken = dataStart + dataBytes;
    if (jsonBytes % 8 !== 0 || this.taken > MAX_MESSAGE_BYTES) throw new Error("the message has a wrong header");
    this.fill(this.taken);
    const { input } = this;
    const json = jsonBytes > 0 ? this.parse(input.subarray(HEADER_BYTES, dataStart)) : undefined;
    let { data, words } = this.last;
    if (data.byteOffset !== dataStart || data.length !== dataBytes || data.buffer !== input.buffer) {
      data = input.subarray(dataStart, this.taken);
      words = new Int32Array(input.buffer, dataStart, dataBytes >> 2);
    }
    this.last = { kind, json, data, words };
    return this.last;
  }

  send(kind: number, json?: unknown, arrays: readonly ArrayBufferView[] = []): void {
    const text = json === undefined ? NOTHING : paddedJson(json);
    let parts = text.length > 0 ? [this.headerBytes, text] : [this.headerBytes];
    let dataBytes = 0;
    for (const array of arrays) {
      if (array.byteLength > 0) parts.push(bytesOf(array));
      dataBytes += array.byteLength;
    }
    this.setHeader(kind, text.length, dataBytes);
    try {
      for (let left = HEADER_BYTES + text.length + dataBytes; left > 0; ) {
        const written = this.fs.writevSync(STDOUT, parts);
        left -= written;
        if (left > 0) parts = withoutBytes(parts, written);
      }
    } catch (error) {
      throw closedOr(error);
    }
  }

  /** Sends a message without JSON as one piece. `bytes` has room for the header, and then holds the data. */
  sendInPlace(kind: number, bytes: Uint8Array, dataBytes: number): void {
    this.setHeader(kind, 0, dataBytes);
    bytes.set(this.headerBytes);
    const end = HEADER_BYTES + dataBytes;
    try {
      for (let sent = 0; sent < end; ) sent += this.fs.writeSync(STDOUT, bytes, sent, end - sent);
    } catch (error) {
      throw closedOr(error);
    }
  }

  private setHeader(kind: number, jsonBytes: number, dataBytes: number): void {
    this.header[0] = kind;
    this.header[1] = jsonBytes;
    this.header[2] = dataBytes;
  }

  private parse(bytes: Uint8Array): unknown {
    try {
      return JSON.parse(this.decoder.decode(bytes));
    } catch (error) {
      throw new InputError(messageOf(error));
    }
  }

  private fill(bytes: number): void {
    if (bytes > this.input.length) {
      const larger = new Uint8Array(bytes);
      larger.set(this.input);
      this.input = larger;
      this.inputHeader = new Uint32Array(larger.buffer, 0, 4);
    }
    try {
      while (this.filled < bytes) {
        const count = this.fs.readSync(STDIN, this.input, this.filled, this.input.length - this.filled, null);
        if (count === 0) throw new ChannelClosedError();
        this.filled += count;
      }
    } catch (error) {
      throw closedOr(error);
    }
  }
}

function withoutBytes(parts: readonly Uint8Array[], bytes: number): Uint8Array[] {
  let first = 0;
  let left = bytes;
  while (left >= parts[first].length) left -= parts[first++].length;
  return [parts[first].subarray(left), ...parts.slice(first + 1)];
}
