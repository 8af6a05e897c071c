import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { pack, REPOSITORY } from "@ai4anim/testing";

/** Lays out `node_modules` in a folder with no network: one of our packages as it is published, what it needs, and its peers. */
export function installPacked(folder, name) {
  const others = new Map();
  for (const [own, tarball] of Object.entries(pack(folder, [`${name}...`]))) {
    const target = join(folder, "node_modules", own);
    mkdirSync(target, { recursive: true });
    execFileSync("tar", ["-xzf", tarball, "-C", target, "--strip-components=1"]);
    const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(target, "package.json")));
    for (const other of Object.keys({ ...dependencies, ...(own === name && peerDependencies) }))
      if (!other.startsWith("@ai4anim/")) others.set(other, own.replace("@ai4anim", "packages"));
  }
  for (const [other, user] of others) {
    const link = join(folder, "node_modules", other);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join(REPOSITORY, user, "node_modules", other)), link, "dir");
  }
}
