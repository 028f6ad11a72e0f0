import { execFile } from "node:child_process";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { PYTHON, ROOT } from "@agon/testing";

export const PACKAGE = join(ROOT, "packages/python");
/** The package as it is in the checkout, and the tests' own modules. */
export const IN_CHECKOUT = {
  PYTHONPATH: [join(PACKAGE, "python"), join(PACKAGE, "test")].join(delimiter),
  PYTHONDONTWRITEBYTECODE: "1",
};

/** Gives its stdout, or throws with all that it printed. */
export async function run(command, args, cwd, env = {}) {
  const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 28 };
  const { stdout } = await promisify(execFile)(command, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

export const python = (cwd, ...args) => run(PYTHON, args, cwd, IN_CHECKOUT);
