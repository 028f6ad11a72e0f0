import { createReadStream } from "node:fs";
import { open } from "node:fs/promises";
import { Readable } from "node:stream";
import { TextReader, ZipWriter } from "@zip.js/zip.js";
import { create as contentDisposition } from "content-disposition";
import { isMissing } from "../folder.ts";
import type { Http } from "./context.ts";

/** A file on disk, or text. A file that `mayBeGone` is left out if it is. */
export type ZipEntry = { readonly name: string } & (
  | { readonly path: string; readonly mayBeGone?: boolean }
  | { readonly text: string }
);

const IS_PACKED = /\.(zip|gz|tgz|xz|bz2|zst|7z|rar)$/i;

/** A user's file is never given a type that a browser would run. */
export function download(http: Http, name: string, content: Uint8Array | string | ReadableStream): Response {
  const headers = { "Content-Type": "application/octet-stream", "Content-Disposition": contentDisposition(name) };
  return http.body(content as string, 200, headers);
}

export function downloadFile(http: Http, name: string, path: string): Response {
  return download(http, name, Readable.toWeb(createReadStream(path)) as ReadableStream);
}

async function writeZip(output: WritableStream, entries: Iterable<ZipEntry> | AsyncIterable<ZipEntry>): Promise<void> {
  const zip = new ZipWriter(output, { useWebWorkers: false });
  for await (const entry of entries) {
    const options = { level: IS_PACKED.test(entry.name) ? 0 : 6 };
    if ("text" in entry) {
      await zip.add(entry.name, new TextReader(entry.text), options);
      continue;
    }
    // Once it is open, it can be read to its end even if it is deleted.
    const file = await open(entry.path).catch((error: unknown) => {
      if (!(entry.mayBeGone && isMissing(error))) throw error;
    });
    if (!file) continue;
    try {
      const { size } = await file.stat();
      const reader = { readable: Readable.toWeb(file.createReadStream()) as ReadableStream, size };
      await zip.add(entry.name, reader, options);
    } finally {
      await file.close();
    }
  }
  await zip.close();
}

/** It is written as it is sent. If that fails, the connection is broken, so that no part passes for the whole. */
export function downloadZip(http: Http, name: string, entries: Iterable<ZipEntry> | AsyncIterable<ZipEntry>): Response {
  const { readable, writable } = new TransformStream();
  writeZip(writable, entries).catch(() => http.env.outgoing.destroy());
  return download(http, name, readable);
}
