// Writes the API reference to docs/api, or to the folder that is given. A warning, such as of a dead link, fails it.
import { join, resolve } from "node:path";
import { ROOT } from "@ai4anim/release/packages";
import { Application, Converter, ReflectionKind, TSConfigReader } from "typedoc";
import { entryPoints } from "./entry-points.js";

const out = resolve(process.argv[2] ?? join(ROOT, "docs/api"));
const entries = entryPoints();
const app = await Application.bootstrap(
  {
    name: "ai4anim",
    entryPoints: [...entries.values()].map((path) => path.replaceAll("\\", "/")),
    tsconfig: join(ROOT, "tsconfig.json"),
    readme: "none",
    excludeInternal: true,
    excludeExternals: true,
    disableSources: true,
    useFirstParagraphOfCommentAsSummary: true,
    // `pnpm typecheck` does that.
    skipErrorChecking: true,
    // Small helper types are left unexported on purpose.
    validation: { notExported: false },
  },
  [new TSConfigReader()],
);

// TypeDoc names a module after its file, and users know it by what they import.
const names = new Map([...entries].map(([name, source]) => [source, name]));
app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
  const file = context.getSymbolFromReflection(reflection)?.declarations?.[0]?.getSourceFile();
  if (file && reflection.kindOf(ReflectionKind.Module))
    reflection.name = names.get(resolve(file.fileName)) ?? reflection.name;
});

const project = await app.convert();
if (project) {
  app.validate(project);
  await app.generateDocs(project, out);
}
process.exitCode = project && !app.logger.hasErrors() && !app.logger.hasWarnings() ? 0 : 1;
