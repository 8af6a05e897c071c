import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { REPOSITORY } from "@ai4anim/testing";

/** Lays out `node_modules` in a folder: our packages as they would be published, and links to the others, which needs no network. */
export function installPacked(folder, name, from = join(REPOSITORY, "apps/examples")) {
  const target = join(folder, "node_modules", name);
  if (existsSync(target)) return;
  const source = realpathSync(join(from, "node_modules", name));
  mkdirSync(dirname(target), { recursive: true });
  if (!name.startsWith("@ai4anim/")) return symlinkSync(source, target, "dir");
  const [{ filename }] = JSON.parse(
    execFileSync("npm", ["pack", "--json", "--pack-destination", folder], { cwd: source }),
  );
  mkdirSync(target);
  execFileSync("tar", ["-xzf", join(folder, filename), "-C", target, "--strip-components=1"]);
  for (const dependency of Object.keys(JSON.parse(readFileSync(join(target, "package.json"))).dependencies ?? {}))
    installPacked(folder, dependency, source);
}
