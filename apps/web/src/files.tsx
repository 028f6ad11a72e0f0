import { InputError } from "@agon/core";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { english } from "./locales/english.ts";
import { mayDiscardWork } from "./unsaved-work.ts";

/** Hands a file to the browser's downloads. */
export function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function tooLarge(maxBytes: number): InputError {
  return new InputError(english("file.tooLarge", { megabytes: maxBytes / 2 ** 20 }));
}

export async function readFile(file: Blob, maxBytes: number): Promise<Uint8Array> {
  if (file.size > maxBytes) throw tooLarge(maxBytes);
  return new Uint8Array(await file.arrayBuffer());
}

/** Only from the app's own host, so that a link cannot make the page fetch from elsewhere. */
export async function fetchFile(path: string, maxBytes: number): Promise<Uint8Array> {
  const url = new URL(path, location.href);
  if (url.origin !== location.origin) throw new InputError(english("file.otherHost"));
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) {
    // A contest site says why.
    const reason: unknown = (await response.json().catch(() => undefined))?.error;
    throw new InputError(typeof reason === "string" ? reason : english("file.notFetched", { status: response.status }));
  }
  if (Number(response.headers.get("content-length")) > maxBytes) {
    void response.body?.cancel();
    throw tooLarge(maxBytes);
  }
  return readFile(await response.blob(), maxBytes);
}

interface PickerProps {
  onFiles(files: File[]): void;
  className?: string;
  /** Whether it picks all the files of a folder. */
  isFolder?: boolean;
  children: ReactNode;
}

export function FilePicker({ onFiles, className, isFolder, children }: PickerProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className={className} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        {...(isFolder && { webkitdirectory: "" })}
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          // So that choosing the same file again counts as a change.
          target.value = "";
        }}
      />
    </>
  );
}

/**
 * Takes files that are dropped anywhere on the page. A page that listens `first` keeps them from the app. They then
 * replace what it shows without a navigation, so the user is asked here about any unsaved work.
 */
export function useDroppedFiles(onFiles: (files: File[], dropped: DataTransfer) => void, { first = false } = {}): void {
  const receive = useEffectEvent(onFiles);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: first };
    addEventListener("dragover", (event) => event.preventDefault(), options);
    addEventListener(
      "drop",
      (event) => {
        event.preventDefault();
        event.stopImmediatePropagation();
        const dropped = event.dataTransfer;
        if (dropped?.files.length && (!first || mayDiscardWork())) receive([...dropped.files], dropped);
      },
      options,
    );
    return () => listening.abort();
  }, [first]);
}
