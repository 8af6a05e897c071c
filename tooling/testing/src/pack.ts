import spawn from "cross-spawn";
import { REPOSITORY } from "./shared.js";

/** Packs the built packages that pnpm's filters choose, as publishing does. Returns each one's tarball by its name. */
export function pack(folder: string, filters: readonly string[]): Record<string, string> {
  const choice = filters.map((filter) => `--filter-prod=${filter}`);
  // On Windows pnpm is a .cmd file, which Node does not start by itself.
  const { stdout, stderr, status, error } = spawn.sync(
    "pnpm",
    [...choice, "pack", "--json", "--pack-destination", folder],
    {
      cwd: REPOSITORY,
      encoding: "utf8",
    },
  );
  if (status !== 0) throw error ?? new Error(`pnpm pack failed: ${stdout}${stderr}`);
  const packed: { name: string; filename: string }[] = [JSON.parse(stdout)].flat();
  return Object.fromEntries(packed.map(({ name, filename }) => [name, filename]));
}
