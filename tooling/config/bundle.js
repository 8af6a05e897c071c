import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

/**
 * Bundles `entry` for browsers into a folder of its own, with the licences of the other projects that it takes in.
 * `options` go to esbuild.
 */
export async function bundleForBrowsers(entry, outdir, options) {
  const { metafile, outputFiles } = await build({
    entryPoints: { index: entry },
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
    metafile: true,
    write: false,
    ...options,
  });
  // esbuild also writes chunks for the lazy imports of code that it has dropped.
  const used = new Set([`${outdir}/index.js`]);
  for (const path of used)
    for (const { path: other, external } of metafile.outputs[path].imports) if (!external) used.add(other);

  rmSync(outdir, { recursive: true, force: true });
  mkdirSync(outdir, { recursive: true });
  for (const path of used) writeFileSync(path, outputFiles.find((file) => file.path.endsWith(join(path))).contents);
  const inputs = [...used].flatMap((path) => Object.entries(metafile.outputs[path].inputs));
  // pnpm leaves our own licence out of a package that has any file with LICENSE in its name.
  writeFileSync(join(outdir, "NOTICES.txt"), licencesOf(inputs.filter(([, input]) => input.bytesInOutput > 0)));
}

function licencesOf(inputs) {
  const folders = new Set(inputs.flatMap(([path]) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...folders].map((folder) => {
    const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    return [`${name} (${license})`, ...files.map((file) => readFileSync(join(folder, file), "utf8"))].join("\n\n");
  });
  return notices.join("\n\n");
}
