// The editor's code, which the browser keeps for each site, user and contest.
import { parseJson } from "@agon/core/input";
import { useEffect, useState } from "react";
import { z } from "zod";
import { message } from "../../i18n/messages.ts";
import { readStored, writeStored } from "../../storage.ts";
import { useUnsavedWork } from "../../unsaved-work.ts";
import { SITE_URL } from "../client.ts";

const draftSchema = z.object({
  file_name: z.string(),
  code: z.string(),
  /** Whether the code exists nowhere else. */
  is_edited: z.boolean(),
  /** The match that it last played. */
  run: z.number().optional(),
});
export type Draft = z.infer<typeof draftSchema>;

const NOT_KEPT = message("ui.site.code.discardUnkept");

function readDraft(key: string): Draft | undefined {
  try {
    return draftSchema.parse(parseJson(readStored(key) ?? ""));
  } catch {
    return undefined;
  }
}

export interface KeptDraft {
  readonly draft?: Draft;
  /** False if the browser has refused to store it. */
  readonly isKept: boolean;
  change(changes: Partial<Draft>): void;
}

export function useDraft(user: string, slug: string): KeptDraft {
  const key = `site.draft.${JSON.stringify([SITE_URL, user, slug])}`;
  const [draft, setDraft] = useState(() => readDraft(key));
  const [isKept, setKept] = useState(true);
  useEffect(() => {
    if (draft) setKept(writeStored(key, JSON.stringify(draft)));
  }, [key, draft]);
  useUnsavedWork(draft?.is_edited && !isKept ? NOT_KEPT : undefined);
  const change = (changes: Partial<Draft>): void =>
    setDraft((before) => ({ file_name: "", code: "", is_edited: false, ...before, ...changes }));
  return { draft, isKept, change };
}
