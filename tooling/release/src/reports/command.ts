import type { Argument, Command, Option } from "commander";

/** What a script could rely on. Descriptions are left out, so that better wording makes no diff. */
function terms({ argChoices, defaultValue }: Argument | Option): string[] {
  return [
    ...(argChoices ? [`one of ${argChoices.join(", ")}`] : []),
    ...(defaultValue === undefined ? [] : [`default ${JSON.stringify(defaultValue)}`]),
  ];
}

const item = (name: string, notes: readonly string[]): string =>
  `- \`${name}\`${notes.length > 0 ? `: ${notes.join("; ")}` : ""}`;

function describeArgument(argument: Argument): string {
  const name = argument.name() + (argument.variadic ? "..." : "");
  return item(argument.required ? `<${name}>` : `[${name}]`, terms(argument));
}

const describeOption = (option: Option): string =>
  item(option.flags, [...(option.mandatory ? ["required"] : []), ...terms(option)]);

/** The arguments and flags of a command, and of each one under it. */
export function commandReport(command: Command, path: string = command.name()): string {
  const items = [
    ...command.aliases().map((alias) => item(alias, ["an alias"])),
    ...command.registeredArguments.map(describeArgument),
    ...command.options.map(describeOption).sort(),
  ];
  const below = command.commands.map((child) => commandReport(child, `${path} ${child.name()}`)).sort();
  return [`## ${path}\n\n${items.join("\n")}\n`, ...below].join("\n");
}
