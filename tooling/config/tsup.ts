import type { Options } from "tsup";

/** The build of a library package. `entry` maps each file name in `dist` to its source. */
export function library(entry: Record<string, string>): Options {
  return { entry, format: "esm", target: "es2022", dts: true, sourcemap: true, clean: true, removeNodeProtocol: false };
}
