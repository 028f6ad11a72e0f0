import { createReadStream, openAsBlob } from "node:fs";
import { Readable } from "node:stream";
import { BlobReader, TextReader, ZipWriter } from "@zip.js/zip.js";
import { create as contentDisposition } from "content-disposition";
import type { Http } from "./context.ts";

/** A file on disk, or text. */
export type ZipEntry = { readonly name: string } & ({ readonly path: string } | { readonly text: string });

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
    const reader = "text" in entry ? new TextReader(entry.text) : new BlobReader(await openAsBlob(entry.path));
    await zip.add(entry.name, reader, options);
  }
  await zip.close();
}

/** It is written as it is sent. If that fails, the connection is broken, so that no part passes for the whole. */
export function downloadZip(http: Http, name: string, entries: Iterable<ZipEntry> | AsyncIterable<ZipEntry>): Response {
  const { readable, writable } = new TransformStream();
  writeZip(writable, entries).catch(() => http.env.outgoing.destroy());
  return download(http, name, readable);
}
