import type { Options } from "tsup";

/** The JavaScript of a package. `entry` maps each file name in `dist` to its source. Types come from `pnpm declarations`. */
export function library(entry: Record<string, string>): Options {
  // Imports that start with # depend on the platform, and are left for Node or the user's bundler to resolve.
  return {
    entry,
    external: [/^#/],
    format: "esm",
    target: "es2022",
    sourcemap: true,
    clean: true,
    removeNodeProtocol: false,
  };
}
