import { InputError, preview } from "@agon/core";

/** Unpacked. It leaves room for a trained model. */
export const MAX_SUBMISSION_BYTES = 256 * 2 ** 20;
export const MAX_SUBMISSION_FILES = 10_000;
const MAX_PATH_LENGTH = 1000;

/** What systems, editors and version control leave about. It is no part of a bot, and would only change its hash. */
const LITTER = /^(__MACOSX|__pycache__|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|\.git|\.idea|\.vs|\.vscode|\.venv)$/i;

export const isLitter = (name: string): boolean => LITTER.test(name);

export interface SubmittedFile {
  /** Relative, with forward slashes. */
  readonly path: string;
  readonly isExecutable: boolean;
  readonly bytes: Uint8Array;
}

export function checkPath(path: string): string {
  const escapes = /^[a-z]:|[\0\\]/i.test(path) || path.split("/").some((part) => ["", ".", ".."].includes(part));
  if (escapes) throw new InputError(`the path ${preview(path)} leads out of the submission`);
  if (path.length > MAX_PATH_LENGTH) {
    throw new InputError(`the path ${preview(path)} is longer than the limit of ${MAX_PATH_LENGTH} characters`);
  }
  return path;
}

/** Counts a submission's files before they are read, so that one past the limits costs no time or memory. */
export class Allowance {
  private files = 0;
  private bytes = 0;

  spend(size: number): void {
    this.bytes += size;
    if (++this.files > MAX_SUBMISSION_FILES) {
      throw new InputError(`it has more than the limit of ${MAX_SUBMISSION_FILES} files`);
    }
    if (this.bytes > MAX_SUBMISSION_BYTES) {
      throw new InputError(`it holds more than the limit of ${MAX_SUBMISSION_BYTES / 2 ** 20} MB`);
    }
  }
}

/** What students hand in beside the folder that holds their bot. */
const PAPERWORK = /^[^/]*\.(pdf|docx?|pptx?|md|txt)$/i;

/** Takes off the folders that merely wrap a submission, however many there are. */
export function unwrap(files: readonly SubmittedFile[]): readonly SubmittedFile[] {
  const program = files.filter(({ path }) => !PAPERWORK.test(path));
  const wrapper = `${program[0]?.path.split("/")[0]}/`;
  if (program.length === 0 || !program.every(({ path }) => path.startsWith(wrapper))) return files;
  return unwrap(program.map((file) => ({ ...file, path: file.path.slice(wrapper.length) })));
}
