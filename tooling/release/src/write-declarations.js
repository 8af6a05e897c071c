// Writes each package's `types` folder. One compiler for all of them is many times faster than one for each.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import ts from "typescript";
import { publishedPackages, ROOT } from "./packages.js";

const packages = publishedPackages().map(({ folder, manifest }) => ({
  folder,
  entries: sourcesOf([manifest.exports, manifest.imports]).map((path) => join(folder, path)),
}));
const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
const program = ts.createProgram(
  packages.flatMap(({ entries }) => entries),
  // Checking is the job of `pnpm typecheck`.
  { ...options, noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true },
);

for (const { folder, entries } of packages) {
  rmSync(join(folder, "types"), { recursive: true, force: true });
  // The set grows as it is walked, so only files that the public types lead to are written.
  const reached = new Set(entries);
  for (const path of reached) {
    const name = relative(join(folder, "src"), path);
    if (name.startsWith("..")) throw new Error(`The types of ${folder} lead to ${path}, which is outside its source.`);
    const text = declarationsOf(path);
    const target = join(folder, "types", name.replace(/\.ts$/, ".d.ts"));
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, text);
    for (const [, stem] of text.matchAll(/(?:from |import[ (])"(\.[^"]*)\.js"/g))
      reached.add(resolve(dirname(path), `${stem}.ts`));
  }
}

/**
 * @param {string} path
 * @returns {string}
 */
function declarationsOf(path) {
  const source = program.getSourceFile(path);
  if (!source) throw new Error(`${path} is missing.`);
  let text = "";
  const { diagnostics } = program.emit(source, (_, content) => {
    text = content;
  });
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  return text;
}

/**
 * The source files that a manifest's exports or imports lead to, under any condition.
 * @param {unknown} target
 * @returns {string[]}
 */
function sourcesOf(target) {
  if (typeof target !== "object" || target === null) return [];
  return Object.entries(target).flatMap(([key, value]) => (key === "@ai4anim/source" ? value : sourcesOf(value)));
}
