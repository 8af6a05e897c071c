/** The folders in `models`. */
export const SHIPPED_MODELS: ReadonlySet<string> = new Set(["biped", "fox"]);

/** The model that each result of `shippedFolder` stands for, so that it also loads where there is no such folder. */
export const SHIPPED_NAMES: WeakMap<URL, string> = new WeakMap();

/** The folder of a shipped model, where this package is not bundled. */
export function shippedFolder(name: string): URL {
  const folder = resolve(`../models/${name}/`, import.meta.url);
  SHIPPED_NAMES.set(folder, name);
  return folder;
}

/** Bundlers take `new URL(…, import.meta.url)` for a file to copy, and in a classic script leave no base at all. */
function resolve(path: string, base: string | undefined): URL {
  return new URL(path, base || "file:///");
}
