// The root's `prepare` script, which npm runs to install the command from a git URL. It builds the packages and puts them
// in dist/node_modules, where they find each other, their workers and the model as they do when installed one by one.
import { execSync } from "node:child_process";
import { cpSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { publishedPackages, ROOT } from "./packages.js";

const DIST = join(ROOT, "dist");
const COMMAND = join(DIST, "ai4anim.js");

const isPnpm = basename(process.env.npm_execpath ?? "").startsWith("pnpm");
// For a git URL npm runs this twice: as it installs the clone's dependencies, and as it packs the clone.
const isRepeat = process.env.npm_command === "install" && existsSync(COMMAND);

if (!isPnpm && process.env.npm_config_global === "true") {
  // npm passes --global on to the install in the clone, which then gets no dependencies.
  console.error(
    "npm cannot build a git URL with --global. Run npm pack with that URL, and install the file it writes.",
  );
  process.exitCode = 1;
} else if (!isPnpm && !isRepeat) {
  rmSync(DIST, { recursive: true, force: true });
  for (const { folder, manifest } of publishedPackages()) {
    // A build needs no other package's output, and only tools that the root has installed.
    execSync(manifest.scripts.build, { cwd: folder, stdio: ["ignore", "ignore", "inherit"] });
    const names = ["package.json", "LICENSE", ...manifest.files.filter((name) => name !== "types")];
    for (const name of names.filter((name) => existsSync(join(folder, name))))
      cpSync(join(folder, name), join(DIST, "node_modules", manifest.name, name), { recursive: true });
  }
  writeFileSync(COMMAND, '#!/usr/bin/env node\nimport "./node_modules/@ai4anim/cli/dist/main.js";\n', { mode: 0o755 });
}
