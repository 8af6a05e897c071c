import { execaSync } from "execa";
import { REPOSITORY } from "./shared.js";

/** Packs the built packages that pnpm's filters choose, as publishing does. Returns each one's tarball by its name. */
export function pack(folder: string, filters: readonly string[]): Record<string, string> {
  const choice = filters.map((filter) => `--filter-prod=${filter}`);
  // On Windows pnpm is a .cmd file, which Node does not start by itself.
  const { stdout: report } = execaSync("pnpm", [...choice, "pack", "--json", "--pack-destination", folder], {
    cwd: REPOSITORY,
  });
  const packed: { name: string; filename: string }[] = [JSON.parse(report)].flat();
  return Object.fromEntries(packed.map(({ name, filename }) => [name, filename]));
}
