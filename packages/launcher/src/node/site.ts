import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError, messageOf } from "@ai4anim/math";
import { build, type Plugin } from "esbuild";
import { htmlEscape } from "escape-goat";
import type { PageLaunch } from "../run.js";
import type { AppDefinition, ReadBytes } from "./definition.js";

/** Files by their paths from the page. */
export type Site = Map<string, ReadBytes>;

const STYLE = `html, body, canvas { display: block; width: 100%; height: 100%; margin: 0; outline: none; overflow: hidden }
body { background: #dfe4ec; color: #181c25; font: 16px system-ui, sans-serif }
output { position: fixed; inset: 40% 10% auto; padding: 1em; text-align: center; background: #dfe4ecdd }`;

function pageOf(title: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${htmlEscape(title)}</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<script type="importmap">{ "imports": { "draco3dgltf": "./draco.js" } }</script>
<script type="module" src="main.js"></script>
<canvas aria-label="${htmlEscape(title)}"></canvas>
<output>Loading…</output>
</html>
`;
}

/** The page, and the app bundled for a browser. Nothing is written to disk. */
export async function buildSite(app: AppDefinition, launch: Omit<PageLaunch, "settings">): Promise<Site> {
  const encode = (text: string) => (): Uint8Array => new TextEncoder().encode(text);
  const site: Site = new Map([
    ["index.html", encode(pageOf(app.title))],
    ["launch.json", encode(JSON.stringify({ ...launch, settings: app.settings }))],
  ]);
  const [module, page] = [fileURLToPath(app.module), createRequire(import.meta.url).resolve("#page")];
  const entry = `import app from ${JSON.stringify(module)}; import { runInPage } from ${JSON.stringify(page)}; runInPage(app);`;
  const found: Found = {};
  try {
    await bundle(site, "main", entry, dirname(module), [findRuntimes(found)]);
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
  return site;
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

async function bundle(
  site: Site,
  name: string,
  contents: string,
  resolveDir: string,
  plugins: Plugin[],
): Promise<void> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir },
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
}
