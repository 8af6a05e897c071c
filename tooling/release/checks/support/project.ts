import { existsSync, readdirSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { folderWith } from "@ai4anim/testing";
import { execa } from "execa";
import { inject } from "vitest";

/** Without the settings and the programs that pnpm and vitest pass down, and without ours. */
export const USER_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).map(([name, value]) => [
      name,
      /^(npm_(?!config_(registry|cache)$)|pnpm_|PNPM_|AI4ANIM_|VITEST|ONNXRUNTIME_|NODE_(PATH|ENV)$)/.test(name)
        ? undefined
        : value,
    ]),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
  NEXT_TELEMETRY_DISABLED: "1",
  DISPLAY: "",
  WAYLAND_DISPLAY: "",
};

/** An empty project outside the checkout, in which npm finds our packages as if they were published. */
export function createProject(cleanUp, files = {}) {
  const folder = folderWith(cleanUp, {
    "package.json": { type: "module" },
    ".npmrc": `@ai4anim:registry=${inject("registry")}\n`,
    ...files,
  });
  const modules = join(folder, "node_modules");
  // On Windows npm and installed commands are .cmd files, which Node does not start by itself.
  const run = (command, words) =>
    execa(command, words, { cwd: folder, env: USER_ENV, extendEnv: false, stripFinalNewline: false });
  const installedFiles = () => readdirSync(modules, { recursive: true });
  return {
    folder,
    registry: inject("registry"),
    run,
    installedFiles,
    install: (words) => run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...words]),
    has: (name) => existsSync(join(modules, name)),
    megabytes: () =>
      installedFiles()
        .map((file) => statSync(join(modules, file)))
        .reduce((total, info) => total + (info.isFile() ? info.size : 0), 0) / 1e6,
  };
}
