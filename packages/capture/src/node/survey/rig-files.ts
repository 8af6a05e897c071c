import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseRigFile, type RigFile, type Skeleton } from "@ai4anim/animation";
import { readText } from "@ai4anim/animation/node";
import type { InputError } from "@ai4anim/math";
import { unknownNameError } from "@ai4anim/math";

const RIG_FILE = "rig.json";

/**
 * Finds the rig file for each clip: the one given, or else the nearest `rig.json` above it within the data.
 * A rig file is passed over for skeletons that lack its joints, so a folder may mix rigs.
 */
export class RigFiles {
  private readonly files = new Map<
    string,
    { content: RigFile; fits: boolean; misfit?: { error: InputError; missing: number } }
  >();

  constructor(
    private readonly root: string,
    private readonly givenPath: string | undefined,
  ) {}

  async overrideFor(file: string, { hierarchy }: Skeleton): Promise<RigFile> {
    const path = this.givenPath ?? this.nearest(file);
    if (path === undefined) return {};
    const known = this.files.get(path) ?? { content: parseRigFile(await readText(path), path), fits: false };
    this.files.set(path, known);
    const missing = Object.values(known.content.joints ?? {}).filter((name) => !hierarchy.has(name));
    if (missing.length === 0) {
      known.fits = true;
      return known.content;
    }
    if (missing.length < (known.misfit?.missing ?? Number.POSITIVE_INFINITY)) {
      known.misfit = {
        error: unknownNameError("bone", missing[0], hierarchy.names, `${path}, for ${file}`),
        missing: missing.length,
      };
    }
    return {};
  }

  /** A rig file that fits no skeleton at all has a mistake in it. */
  requireAllUsed(): void {
    for (const { fits, misfit } of this.files.values()) if (!fits && misfit) throw misfit.error;
  }

  private nearest(file: string): string | undefined {
    const folders = [dirname(file)];
    while (dirname(folders[0]) !== folders[0]) folders.unshift(dirname(folders[0]));
    return folders.map((folder) => join(this.root, folder, RIG_FILE)).findLast(existsSync);
  }
}
