import { join } from "node:path";
import { REPOSITORY } from "@ai4anim/testing";
import ts from "typescript";

const OPTIONS = {
  strict: true,
  allowJs: true,
  checkJs: true,
  noEmit: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.NodeNext,
  types: ["node"],
  typeRoots: [join(REPOSITORY, "node_modules/@types")],
};

/** The types of JavaScript, the DOM and Node are the same for every project, and slow to parse. */
const parsed = new Map();
const host = ts.createCompilerHost(OPTIONS);
const parse = host.getSourceFile;
host.getSourceFile = (path, ...rest) => {
  if (!path.startsWith(REPOSITORY)) return parse(path, ...rest);
  if (!parsed.has(path)) parsed.set(path, parse(path, ...rest));
  return parsed.get(path);
};

/** The errors in these files and in the installed declarations of our packages, as text. */
export function findTypeErrors(paths) {
  const program = ts.createProgram(paths, OPTIONS, host);
  const ours = program
    .getSourceFiles()
    .filter(({ fileName }) => paths.includes(fileName) || fileName.includes("/node_modules/@ai4anim/"));
  if (ours.length <= paths.length) return "No declarations of our packages were found.";
  const errors = ours.flatMap((file) => [
    ...program.getSyntacticDiagnostics(file),
    ...program.getSemanticDiagnostics(file),
  ]);
  return ts.formatDiagnostics([...program.getOptionsDiagnostics(), ...errors], host);
}
