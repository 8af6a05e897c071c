import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { parseRigFile, type RigFile, type Skeleton } from "@ai4anim/animation";
import { readText } from "@ai4anim/animation/node";
import { type InputError, messageOf, unknownNameError } from "@ai4anim/math";

const RIG_FILE = "rig.json";

interface KnownFile {
  readonly content: RigFile | undefined;
  /** It lies above the data, and may be meant for other clips, or for another program. */
  readonly isOutside: boolean;
  fits?: boolean;
  misfit?: { error: InputError; missing: number };
}

/**
 * Finds the rig file for each clip: the one given, or else the nearest `rig.json` in its folder or above it.
 * A rig file is passed over for skeletons that lack its joints, so a folder may mix rigs.
 */
export class RigFiles {
  private readonly files = new Map<string, KnownFile>();

  constructor(
    private readonly root: string,
    private readonly givenPath: string | undefined,
    private readonly warn: (message: string) => void,
  ) {}

  async overrideFor(file: string, { hierarchy }: Skeleton): Promise<RigFile> {
    const path = this.givenPath ?? this.nearest(file);
    if (path === undefined) return {};
    const known = this.files.get(path) ?? (await this.read(path));
    this.files.set(path, known);
    if (!known.content) return {};
    // An empty name leaves the role open.
    const missing = Object.values(known.content.joints ?? {}).filter((name) => name !== "" && !hierarchy.has(name));
    if (missing.length === 0) {
      if (known.isOutside && !known.fits) this.warn(`${path}, above the clips, is used as their rig file.`);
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
    for (const { fits, misfit, isOutside } of this.files.values()) {
      if (fits || !misfit) continue;
      if (!isOutside) throw misfit.error;
      this.passOver(misfit.error);
    }
  }

  private async read(path: string): Promise<KnownFile> {
    const isOutside = this.givenPath === undefined && relative(this.root, path).split(sep)[0] === "..";
    try {
      return { content: parseRigFile(await readText(path), path), isOutside };
    } catch (error) {
      if (!isOutside) throw error;
      this.passOver(error);
      return { content: undefined, isOutside };
    }
  }

  private passOver(error: unknown): void {
    this.warn(`A rig file above the clips is not used. ${messageOf(error)}`);
  }

  private nearest(file: string): string | undefined {
    const folders = [dirname(resolve(this.root, file))];
    while (dirname(folders[0]) !== folders[0]) folders.unshift(dirname(folders[0]));
    const found = folders.map((folder) => join(folder, RIG_FILE)).findLast(existsSync);
    return found && join(this.root, relative(this.root, found));
  }
}
