import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";

export const REPOSITORY = fileURLToPath(new URL("../../..", import.meta.url));

/**
 * @typedef {object} Manifest
 * @property {string} name
 * @property {boolean} [private]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string | Record<string, string>>} [exports]
 */

/**
 * The `package.json` of each package that is published, with its folder.
 * @returns {(Manifest & { folder: string })[]}
 */
export function publishedPackages() {
  return ["packages", "apps"]
    .flatMap((group) => readdirSync(join(REPOSITORY, group)).map((name) => join(REPOSITORY, group, name)))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => ({ ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder }))
    .filter((manifest) => !manifest.private);
}

/**
 * All the code that users can import, by the name that they import, with its source file.
 * @returns {Map<string, string>}
 */
export function entryPoints() {
  const entries = publishedPackages().flatMap(({ name, folder, exports = {} }) =>
    Object.entries(exports)
      // A plain path is a file of data, such as `package.json`.
      .flatMap(([subpath, target]) => (typeof target === "string" ? [] : [{ subpath, target }]))
      .map(({ subpath, target }) => ({
        name: posix.join(name, subpath),
        source: join(folder, target["@ai4anim/source"]),
      })),
  );
  return new Map(entries.sort((a, b) => (a.name < b.name ? -1 : 1)).map(({ name, source }) => [name, source]));
}
