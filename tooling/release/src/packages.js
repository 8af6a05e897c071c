import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @typedef {object} PackageJson
 * @property {string} name
 * @property {string} version
 * @property {boolean} [private]
 * @property {string[]} files
 * @property {Record<string, string>} scripts
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string | Record<string, string>>} exports
 * @property {Record<string, unknown>} [imports]
 */

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/**
 * @param {string} folder
 * @returns {PackageJson}
 */
export function readPackageJson(folder) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** @returns {{ folder: string, manifest: PackageJson }[]} */
export function publishedPackages() {
  return ["packages", "apps"]
    .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name)))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => ({ folder, manifest: readPackageJson(folder) }))
    .filter(({ manifest }) => !manifest.private);
}
