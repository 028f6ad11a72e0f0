/** The end of a help page, from each command line and what it does. */
export function examples(lines: Readonly<Record<string, string>>): string {
  const entries = Object.entries(lines).map(([command, purpose]) => `  ${command}\n      ${purpose}`);
  return `\nExamples:\n${entries.join("\n")}`;
}
