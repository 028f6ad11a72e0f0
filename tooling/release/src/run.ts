import { execFile } from "node:child_process";
import { promisify } from "node:util";

export type Environment = Readonly<Record<string, string>>;

/** What `npm run` and Vitest tell their children, which a user's shell would not have. */
const OURS = /^(npm_(package|lifecycle)_.*|npm_config_(local_prefix|loglevel)|INIT_CWD|NODE_ENV|NODE_PATH|VITEST.*)$/;

/** Gives the program's stdout. If it fails, the error has all that it wrote. */
export async function run(cwd: string, [program, ...args]: readonly string[], env: Environment = {}): Promise<string> {
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name)));
  const options = { cwd, env: { ...inherited, NO_COLOR: "1", ...env }, maxBuffer: 2 ** 26 };
  try {
    return (await promisify(execFile)(program, args, options)).stdout;
  } catch (error) {
    const { message, stdout } = error as Error & { stdout?: string };
    throw new Error(`${message}\n${stdout ?? ""}`);
  }
}

/** Third-party packages come from the registry that the machine's npm is set to. */
export function npmInstall(project: string, ...args: string[]): Promise<string> {
  const quick = ["--no-audit", "--no-fund", "--no-package-lock", "--prefer-offline"];
  return run(project, ["npm", "install", "--prefix", project, ...quick, ...args]);
}
