import { join, posix } from "node:path";
import { publishedPackages } from "@ai4anim/release/packages";

/**
 * All the code that users can import, by the name that they import, with its source file.
 * @returns {Map<string, string>}
 */
export function entryPoints() {
  const entries = publishedPackages().flatMap(({ folder, manifest: { name, exports } }) =>
    Object.entries(exports)
      // A plain path is a file of data, such as `package.json`.
      .flatMap(([subpath, target]) =>
        typeof target === "string" || subpath.startsWith("./internal") ? [] : [{ subpath, target }],
      )
      .map(({ subpath, target }) => ({
        name: posix.join(name, subpath),
        source: join(folder, target["@ai4anim/source"]),
      })),
  );
  return new Map(entries.sort((a, b) => (a.name < b.name ? -1 : 1)).map(({ name, source }) => [name, source]));
}
