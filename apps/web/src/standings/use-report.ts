import { messageOf, parseLargeJson } from "@agon/core/input";
import type { FolderStatus, PublicReport } from "@agon/core/tournament";
import { useEffect, useState } from "react";
import { fetchFile } from "../files.tsx";
import type { Loaded } from "../use-load.ts";

const REPORT_PATH = "report.json";
const STATUS_PATH = "status.json";
const MAX_REPORT_BYTES = 256 * 2 ** 20;
const POLL_MS = 2000;
/** An export changes only when it is written again, and each look fetches all of it. */
const EXPORT_POLL_MS = 15_000;

async function fetchJson<Value>(path: string): Promise<Value> {
  return parseLargeJson(new TextDecoder().decode(await fetchFile(path, MAX_REPORT_BYTES))) as Value;
}

/** `agon view` says in a few bytes whether the report has changed. */
async function latest(folder: string, known: PublicReport | undefined): Promise<PublicReport> {
  if (known?.status && (await fetchJson<FolderStatus>(folder + STATUS_PATH)).revision === known.status.revision)
    return known;
  const report = await fetchJson<PublicReport>(folder + REPORT_PATH);
  if (!folder) return report;
  const matches = report.matches.map((match) =>
    match.replay === null ? match : { ...match, replay: folder + match.replay },
  );
  return { ...report, matches };
}

/**
 * The tournament beside this page, or in `folder`, which ends in a slash. It is followed for as long as `agon view` or a
 * site serves it, and in an export until it has finished. An error keeps the last report.
 */
export function useReport(folder = ""): Loaded<PublicReport> {
  const [loaded, setLoaded] = useState<Loaded<PublicReport>>({});
  useEffect(() => {
    let timer: number | undefined;
    let isCurrent = true;
    let report: PublicReport | undefined;
    const poll = async (): Promise<void> => {
      try {
        const value = await latest(folder, report);
        report = value;
        setLoaded((before) => (before.value === value && !before.error ? before : { value }));
      } catch (error) {
        setLoaded({ value: report, error: `${REPORT_PATH}: ${messageOf(error)}` });
      }
      const isExport = report !== undefined && !report.status;
      if (isCurrent && !(isExport && report?.progress.finished))
        timer = setTimeout(poll, isExport ? EXPORT_POLL_MS : POLL_MS);
    };
    void poll();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [folder]);
  return loaded;
}
