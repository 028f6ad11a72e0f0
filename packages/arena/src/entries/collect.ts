import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { InputError, type Params } from "@agon/core";
import { builtInBot, type GameHost, nameWithParams } from "@agon/core/host";
import { BotLoader } from "../bots/loader.ts";
import { parseSpec } from "../bots/spec.ts";
import { isFile } from "../files/is-file.ts";
import { tinyglobby } from "../lazy-libraries.ts";
import { english } from "../locales/english.ts";
import type { BotSource } from "../matches/bot-version.ts";
import { isJunk } from "../submissions/junk.ts";
import { type HandIn, handInOnDisk } from "./hand-ins.ts";
import { distinctNames, namesFor, withoutTar } from "./names.ts";

/** The bots of a tournament, as an organiser names them. */
export interface NamedBots {
  /** Anything that `agon play` takes, or a glob. */
  readonly bots: readonly string[];
  /** More of `bots`, for one role each. */
  readonly byRole?: Readonly<Record<string, readonly string[] | undefined>>;
}

export type Origin =
  | { readonly kind: "builtin" | "command"; readonly spec: string }
  // It is in a `BotStore` already, and `spec` is only its name.
  | { readonly kind: "stored"; readonly spec: string; readonly source: BotSource; readonly botFolder: string }
  | (HandIn & {
      readonly kind: "path";
      readonly isContest: boolean;
      readonly params: Params;
      /** Which of the class's downloads it is from. Absent for a bot that was named by itself. */
      readonly download?: number;
    });

export interface Submission {
  readonly name: string;
  readonly origin: Origin;
  /** Those that it is entered for. Empty unless the game's roles are rated apart. */
  readonly roles: readonly string[];
  /** Set for a reference bot: whether the students may know of it. */
  readonly panel?: "shown" | "hidden";
  /** Why it is left out without being tried. */
  readonly refusal?: string;
}

export interface PathSubmission extends Submission {
  readonly origin: Extract<Origin, { kind: "path" }>;
  /** Whether the roster leaves room for doubt that it is from the student whose name it has. */
  readonly isDoubtful?: boolean;
}

export const isFromPath = (submission: Submission): submission is PathSubmission => submission.origin.kind === "path";

function atPath(typed: string, isContest: boolean, params: Params): Origin {
  const path = resolve(typed);
  const item = { name: basename(path), location: Buffer.from(path) };
  return { ...handInOnDisk(path, isFile(path), item), kind: "path", isContest, params };
}

async function expand(host: GameHost, spec: string): Promise<Origin[]> {
  if (builtInBot(host.bots, spec)) return [{ kind: "builtin", spec }];
  if (spec.startsWith("cmd:")) return [{ kind: "command", spec }];
  const { base, params } = parseSpec(spec);
  const typed = base.replace(/^contest:/, "");
  if (existsSync(typed)) return [atPath(typed, typed !== base, params)];

  const { glob, isDynamicPattern } = tinyglobby();
  const pattern = process.platform === "win32" ? typed.replaceAll("\\", "/") : typed;
  // The loader has the words for a path that is not there.
  if (pattern === "" || !isDynamicPattern(pattern)) await new BotLoader(host).load(spec);
  const paths = await glob(pattern, { onlyFiles: false, expandDirectories: false, absolute: true });
  const wanted = paths.filter((path) => !isJunk(basename(path))).sort();
  if (wanted.length === 0) throw new InputError(english("entries.noMatch", { spec }));
  return wanted.map((path) => atPath(path, typed !== base, params));
}

function choicesFor(origin: Origin): string[] {
  if (origin.kind !== "path") return [origin.spec];
  return namesFor(origin.path, origin.isFile).map((name) => nameWithParams(name, origin.params));
}

/** Names each after its path, with as much of it as tells them apart. */
export function withNames(found: readonly Omit<Submission, "name">[]): Submission[] {
  const names = withoutTar(distinctNames(found.map(({ origin }) => choicesFor(origin))));
  return found.map((submission, index) => ({ ...submission, name: names[index] }));
}

/** Finds and names the submissions, in the order given. `out`, the tournament's own folder, is never one. */
export async function collectSubmissions(
  host: GameHost,
  sources: NamedBots,
  out?: string,
  handIns: readonly Origin[] = [],
): Promise<Submission[]> {
  const allRoles = host.rolesRatedApart ?? [];
  const found = new Map<string, { origin: Origin; roles: Set<string> }>();
  const add = async (
    specs: readonly string[],
    roles: readonly string[],
    more: readonly Origin[] = [],
  ): Promise<void> => {
    const origins = [...(await Promise.all(specs.map((spec) => expand(host, spec)))).flat(), ...more];
    for (const [index, origin] of origins.entries()) {
      if (origin.kind === "path" && out !== undefined && origin.path === resolve(out)) continue;
      // A path that two globs match is one bot, whereas `random random` are two.
      const isSame = (other: Origin): boolean =>
        other.kind !== "path" && origin.kind !== "path" && other.spec === origin.spec;
      const key =
        origin.kind === "path"
          ? nameWithParams(origin.path, origin.params)
          : `${origins.slice(0, index).filter(isSame).length} ${origin.spec}`;
      found.set(key, { origin, roles: new Set([...(found.get(key)?.roles ?? []), ...roles]) });
    }
  };
  await add(sources.bots, allRoles, handIns);
  for (const role of allRoles) await add(sources.byRole?.[role] ?? [], [role]);

  return withNames(
    [...found.values()].map(({ origin, roles }) => ({ origin, roles: allRoles.filter((role) => roles.has(role)) })),
  );
}
