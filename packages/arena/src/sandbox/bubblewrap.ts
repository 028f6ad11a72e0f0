// The command line that starts a program in the sandbox.
import type { ProcessSpec } from "@agon/core";
import type { Limits } from "./limits.ts";
import { mirrored } from "./paths.ts";
import type { View } from "./view.ts";

export interface Cell {
  readonly view: View;
  /** The bot's own files and folders, each with the place that it is read from: itself, or a copy. */
  readonly own: ReadonlyMap<string, string>;
  /** The links by which the user named those. */
  readonly ownLinks?: readonly string[];
  /** For a build: the one of those that is replaced by a copy that it can write to. */
  readonly buildFolder?: string;
  /** The one of those that a game has made for this run. The working folder gets copies of its files, and not links. */
  readonly preparedFolder?: string;
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  readonly limits: Limits;
}

const SCRATCH = "/tmp/agon-scratch";
const BUILD_SOURCE = "/agon-source";
const NOBODY = 65534;
/** The kernel's limits are a backstop above ours, so that the watchdog can see ours passed, and name it. */
const SPARE_TASKS = 16;
/** Node 24 reserves half a gigabyte for each of its threads that runs JavaScript, and a bot has two. */
const RESERVED_PER_USED_BYTE = 3;
const MAX_OPEN_FILES = 1024;

/** Libraries that start a thread for each core would meet the limit on a large machine. */
const ENV = { HOME: "/tmp", LANG: "C.UTF-8", USER: "bot", OMP_NUM_THREADS: "1", GOMAXPROCS: "2" };

export const runsAsRoot = (): boolean => process.getuid?.() === 0;

/** How many generations below the process that we start the sandbox's first process is. The program is its child. */
export const initDepth = (): number => (runsAsRoot() ? 2 : 1);

export function writableFolders({ buildFolder }: Cell): string[] {
  return ["/tmp", "/dev/shm", ...(buildFolder ? [buildFolder] : [])];
}

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;
const cappedFolder = (path: string, { diskBytes }: Limits): string[] => ["--size", `${diskBytes}`, "--tmpfs", path];

/** Outer folders come first, as each mount covers what was there. */
function layout({ shown, hidden, links }: View, show: (path: string) => string[]): string[] {
  const mounts = [...shown, ...hidden]
    .sort((a, b) => a.length - b.length)
    .flatMap((path) => (hidden.includes(path) ? ["--tmpfs", path] : show(path)));
  return [...mounts, ...[...links].flatMap(([path, target]) => ["--symlink", target, path])];
}

/**
 * A sandbox that root starts would run as root, whom the kernel's limit on processes does not bind. So root first lays
 * the files out where anyone can reach them, though they lie in its home, and then becomes nobody.
 */
function leaveRoot({ view, own }: Cell): string[] {
  const mounts = layout(view, (path) => ["--ro-bind", own.get(path) ?? path, path]);
  return [
    ...["bwrap", "--die-with-parent", "--dev-bind", "/dev", "/dev", "--bind", "/proc", "/proc", "--dir", "/tmp"],
    ...[...parentsFirst(view), ...mounts, "--"],
    ...["setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups", "--inh-caps=-all", "--"],
  ];
}

/** bubblewrap would give a missing parent the privacy of what is mounted in it. */
function parentsFirst({ shown }: View): string[] {
  const parents = new Set(shown.map((path) => path.slice(0, path.lastIndexOf("/"))).filter(Boolean));
  return [...parents].flatMap((parent) => ["--dir", parent]);
}

function enterSandbox({ view, ownLinks = [], buildFolder, limits, env }: Cell): string[] {
  const show = (path: string): string[] =>
    path === buildFolder ? ["--ro-bind", path, BUILD_SOURCE, ...cappedFolder(path, limits)] : ["--ro-bind", path, path];
  return [
    // Without namespaces of its own making, a bot cannot mount more room for itself.
    ...["bwrap", "--unshare-all", "--unshare-user", "--disable-userns", "--cap-drop", "ALL", "--seccomp", "4"],
    ...["--die-with-parent", "--new-session", "--hostname", "sandbox", "--proc", "/proc", "--dev", "/dev"],
    ...[...cappedFolder("/tmp", limits), ...cappedFolder("/dev/shm", limits), ...layout(view, show)],
    ...ownLinks.flatMap((link) => ["--symlink", link, mirrored(link, SCRATCH)]),
    ...["/", "/dev", ...view.hidden].flatMap((path) => ["--remount-ro", path]),
    ...["--chdir", "/", "--clearenv", ...Object.entries({ ...ENV, ...env }).flatMap((pair) => ["--setenv", ...pair])],
    "--",
  ];
}

function setLimits({ memoryBytes, tasks }: Limits): string[] {
  const data = RESERVED_PER_USED_BYTE * memoryBytes;
  return [
    "prlimit",
    `--data=${data}`,
    `--nproc=${tasks + SPARE_TASKS}`,
    `--nofile=${MAX_OPEN_FILES}`,
    "--core=0",
    "--",
  ];
}

/** Fills the working folder, waits on descriptor 3 until the watchdog is in place, and becomes the program. */
function prelude({ own, buildFolder, preparedFolder, cwd }: Cell): string[] {
  const folder = quoted(buildFolder ? cwd : mirrored(cwd, SCRATCH));
  const linked = [...own.keys()]
    .filter((path) => path !== preparedFolder)
    .map(quoted)
    .join(" ");
  const steps = [
    // If the machine runs out of memory, the kernel ends a bot and not the runner.
    "echo 1000 >/proc/self/oom_score_adj",
    buildFolder && `cp -R --preserve=mode,timestamps ${BUILD_SOURCE}/. ${quoted(buildFolder)}`,
    `mkdir -p ${folder}`,
    !buildFolder && linked && `cp -R --symbolic-link --parents --no-preserve=mode ${linked} ${SCRATCH}`,
    preparedFolder && `cp -R ${quoted(preparedFolder)}/. ${folder}`,
    `cd ${folder}`,
    "echo >&3",
    "read -r go <&3",
    'exec "$@" 3>&-',
  ];
  return ["/bin/sh", "-c", steps.filter(Boolean).join(" && "), "sandbox"];
}

/** It must be started with a two-way pipe as descriptor 3, and the filter of system calls as 4. */
export function sandboxed(spec: ProcessSpec, cell: Cell): ProcessSpec {
  const words = [spec.command, ...spec.args];
  const [command, ...args] = [
    ...(runsAsRoot() ? leaveRoot(cell) : []),
    ...enterSandbox(cell),
    ...setLimits(cell.limits),
    ...prelude(cell),
    ...(spec.shell ? ["/bin/sh", "-c", words.join(" ")] : words),
  ];
  return { command, args, cwd: "/" };
}
