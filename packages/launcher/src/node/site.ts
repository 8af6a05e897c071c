import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, messageOf } from "@ai4anim/math";
import { build, type Plugin } from "esbuild";
import type { SiteFiles } from "../page/boot.js";
import { resourcePath } from "../page/downloads.js";
import type { PageLaunch } from "../run.js";
import type { AppDefinition, ReadBytes } from "./definition.js";
import { pageOf } from "./page-html.js";

/** Files by their paths from the page. */
export type Site = Map<string, ReadBytes>;

/** The page, and the app bundled for a browser. Nothing is written to disk. */
export async function buildSite(app: AppDefinition, launch: Omit<PageLaunch, "settings">): Promise<Site> {
  const site: Site = new Map();
  const { resolve } = createRequire(import.meta.url);
  const module = fileURLToPath(app.module);
  const entry = `import app from ${JSON.stringify(module)}; import { runInPage } from ${JSON.stringify(resolve("#page"))};
    export default (start) => runInPage(app, start);`;
  const found: Found = {};
  let first: string[];
  try {
    first = await bundle(site, "main", entry, dirname(module), [findRuntimes(found)]);
  } catch (error) {
    throw new InputError("bad-app", `${module}: it cannot be bundled for a browser. ${messageOf(error)}`, {
      cause: error,
    });
  }
  const addFile = (path: string): unknown => site.set(basename(path), () => readFile(path));
  if (found.onnx) addFile(createRequire(found.onnx).resolve("onnxruntime-web/ort-wasm-simd-threaded.wasm"));
  if (found.importers) {
    // The importer loads Draco by a name that bundlers do not follow, and the page's import map leads that name here.
    const draco = dirname(createRequire(found.importers).resolve("draco3dgltf"));
    await bundle(
      site,
      "draco",
      'export { default as createDecoderModule } from "./draco_decoder_gltf_nodejs.js";',
      draco,
      [],
    );
    addFile(join(draco, "draco_decoder_gltf.wasm"));
  }
  const preloaded = [...(app.resources ?? [])].filter(([name]) => app.preload?.includes(name));
  const files: SiteFiles = {
    scripts: await sizesOf(first.map((name) => [name, site.get(name) as ReadBytes])),
    resources: await sizesOf(preloaded.map(([name, read]) => [resourcePath(name), read])),
    later: await sizesOf([...site].filter(([name]) => !first.includes(name))),
  };
  const { outputFiles } = await build({
    stdin: {
      contents: `import { boot } from "./boot.js"; boot(${JSON.stringify(files)});`,
      resolveDir: dirname(resolve("#boot")),
    },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  const encode = (text: string) => (): Uint8Array => new TextEncoder().encode(text);
  return site
    .set("index.html", encode(pageOf(app.title, outputFiles[0].text)))
    .set("launch.json", encode(JSON.stringify({ ...launch, settings: app.settings })));
}

async function sizesOf(files: readonly (readonly [string, ReadBytes])[]): Promise<Record<string, number>> {
  return Object.fromEntries(await Promise.all(files.map(async ([name, read]) => [name, (await read()).length])));
}

/** Files from which packages that need WebAssembly files can be resolved, if the app uses them. */
interface Found {
  onnx?: string;
  importers?: string;
}

function findRuntimes(found: Found): Plugin {
  return {
    name: "runtimes",
    setup({ onResolve, resolve }) {
      onResolve({ filter: /^onnxruntime-web$/ }, ({ importer, resolveDir, kind }) => {
        found.onnx = importer;
        // Its build for the CPU alone is half the size.
        return resolve("onnxruntime-web/wasm", { resolveDir, kind });
      });
      onResolve({ filter: /^meshoptimizer\/decoder$/ }, ({ importer }) => {
        found.importers = importer;
        return undefined;
      });
    },
  };
}

/** Returns the entry, and then the files that it imports at once. */
async function bundle(
  site: Site,
  name: string,
  contents: string,
  resolveDir: string,
  plugins: Plugin[],
): Promise<string[]> {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir },
    metafile: true,
    plugins,
    bundle: true,
    splitting: true,
    minify: true,
    keepNames: true,
    format: "esm",
    // glTF-Transform and Draco mention these, in code that only runs in Node.
    external: ["node:fs", "node:path", "fs", "path"],
    outdir: "site",
    entryNames: name,
    write: false,
    logLevel: "silent",
  });
  for (const file of outputFiles) site.set(basename(file.path), () => file.contents);
  const first = new Set([`site/${name}.js`]);
  for (const path of first)
    for (const { path: other, kind, external } of metafile.outputs[path].imports)
      if (kind === "import-statement" && !external) first.add(other);
  return [...first].map((path) => basename(path));
}
