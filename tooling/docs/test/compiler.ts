import { join } from "node:path";
import { REPOSITORY } from "@ai4anim/testing";
import ts from "typescript";
import { entryPoints } from "../src/entry-points.js";

const slashed = (path) => path.replaceAll("\\", "/");
/** Plain JavaScript has no types on its parameters. */
const UNTYPED_PARAMETER = [7006, 7031];

/** One compilation of all entry points and of `sources`, which are texts by file name. */
export function compile(sources) {
  const { config } = ts.readConfigFile(join(REPOSITORY, "tsconfig.json"), ts.sys.readFile);
  const { options: strict } = ts.parseJsonConfigFileContent(config, ts.sys, REPOSITORY);
  // An example may name a result only to show it.
  const options = {
    ...strict,
    noUnusedLocals: false,
    noUnusedParameters: false,
    moduleDetection: ts.ModuleDetectionKind.Force,
  };
  const pathOf = (name) => slashed(join(REPOSITORY, "tooling/docs", name));
  const texts = new Map(Object.entries(sources).map(([name, text]) => [pathOf(name), text]));
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => texts.get(path) ?? ts.sys.readFile(path);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  const entries = entryPoints();
  const program = ts.createProgram([...entries.values(), ...texts.keys()], options, host);
  const checker = program.getTypeChecker();
  const resolved = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const byName = (symbols) => new Map(symbols.map((symbol) => [symbol.name, resolved(symbol)]));

  return {
    entries: [...entries.keys()],
    exportsOf: (entry) =>
      byName(
        checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(slashed(entries.get(entry))))),
      ),
    isNamespace: (symbol) => Boolean(symbol.declarations?.some(ts.isSourceFile)),
    isValue: (symbol) => Boolean(symbol.flags & ts.SymbolFlags.Value),
    /** What a namespace exports, or the public members of a class or an interface. */
    membersOf(symbol) {
      if (symbol.flags & ts.SymbolFlags.Module) return byName(checker.getExportsOfModule(symbol));
      const isHidden = ({ valueDeclaration }) =>
        ts.getCombinedModifierFlags(valueDeclaration) & ts.ModifierFlags.NonPublicAccessibilityModifier;
      const members = checker.getDeclaredTypeOfSymbol(symbol).getProperties();
      return byName(members.filter((member) => !isHidden(member)));
    },
    errorsIn(name) {
      const file = program.getSourceFile(pathOf(name));
      return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]
        .filter(({ code }) => !(name.endsWith(".js") && UNTYPED_PARAMETER.includes(code)))
        .map(({ start, messageText }) => {
          const { line } = file.getLineAndCharacterOfPosition(start);
          return `line ${line + 1}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`;
        });
    },
  };
}
