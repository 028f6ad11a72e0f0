import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import { type Package, ROOT } from "../workspace.ts";

const COMPILER_OPTIONS = {
  target: "ES2023",
  lib: ["ES2023"],
  module: "NodeNext",
  strict: true,
  skipLibCheck: true,
  types: ["node"],
  typeRoots: [join(ROOT, "tooling/release/node_modules/@types")],
};

function configure(projectFolder: string, declarations: string, reportFolder: string): ExtractorConfig {
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(projectFolder, "package.json"),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: declarations,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions: COMPILER_OPTIONS, files: [declarations] } },
      apiReport: {
        enabled: true,
        reportFileName: "entry",
        reportFolder,
        reportTempFolder: join(reportFolder, "draft"),
        // A type that an export mentions is as much a promise as the export.
        includeForgottenExports: true,
      },
      messages: { compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } } },
    },
  });
}

/** The declarations alone, as whether a name has a comment is no part of the API. */
function withoutRemarks(report: string): string {
  const remark = /^ *\/\/ (@public.*|\(undocumented\)|\(No @packageDocumentation.*)\n/gm;
  return report
    .slice(report.indexOf("```ts"))
    .replace(remark, "")
    .replace(/\n{2,}/g, "\n\n")
    .trim();
}

/** API Extractor's report of each entry, from the declarations that the package ships. */
export function libraryReport({ folder, entries }: Package): string {
  const project = join(ROOT, folder);
  const scratch = mkdtempSync(join(tmpdir(), "agon-report-"));
  try {
    const declarations = entries.map(({ types }) => join(project, types));
    const configs = declarations.map((file) => configure(project, file, scratch));
    // Compiling takes most of the time, so the entries share it.
    const compilerState = CompilerState.create(configs[0], { additionalEntryPoints: declarations });
    const sections = entries.map(({ specifier }, index) => {
      const errors: string[] = [];
      Extractor.invoke(configs[index], {
        compilerState,
        localBuild: true,
        messageCallback(message) {
          if (message.logLevel === ExtractorLogLevel.Error) errors.push(message.formatMessageWithLocation(project));
          message.handled = true;
        },
      });
      if (errors.length > 0) throw new Error(`${specifier}:\n${errors.join("\n")}`);
      return `## ${specifier}\n\n${withoutRemarks(readFileSync(join(scratch, "entry.api.md"), "utf8"))}\n`;
    });
    return sections.join("\n");
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
