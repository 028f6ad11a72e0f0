import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The first block of this language in the README of a package that is installed in `project`. */
export function readmeBlock(project: string, name: string, language: string): string {
  const readme = readFileSync(join(project, "node_modules", name, "README.md"), "utf8");
  const block = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, "ms").exec(readme)?.[1];
  if (!block) throw new Error(`The README of ${name} has no ${language} block.`);
  return block;
}
