import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** Where the files and the peers are. What this machine lacks is left out. */
export interface Inputs {
  readonly bvh?: string;
  /** The clip that the baseline ships, and times its own loading and batches on. */
  readonly npz?: string;
  /** By the name of the work. */
  readonly fbx: Readonly<Record<string, string>>;
  /** A skinned humanoid, as a GLB file. */
  readonly character?: string;
  /** A folder of capture. */
  readonly capture?: string;
  readonly python: string;
  readonly upstream?: { readonly checkout: string; readonly timer: string };
}

export const REPOSITORY: string = fileURLToPath(new URL("../../../", import.meta.url));

export const COMMAND: string = join(REPOSITORY, "apps/cli/dist/main.js");

/** The works on FBX files, and their files in the test data. */
export const FBX_FILES: Readonly<Record<string, string>> = {
  fbxLocomotions: "pab_locomotions.fbx",
  fbxWalk: "pab_walk.fbx",
  fbxCharacter: "maya_kenney_character_7700_binary.fbx",
};

function found(...parts: string[]): string | undefined {
  const path = join(...parts);
  return existsSync(path) ? path : undefined;
}

export function findInputs(options: { upstream?: string; python: string }): Inputs {
  const shared = resolve(REPOSITORY, process.env.SHARED_DIR ?? "../shared");
  const checkout = options.upstream && resolve(options.upstream);
  const timer = found(shared, "tools/time-upstream.py");
  const fbx = Object.entries(FBX_FILES).map(([work, file]) => [work, found(shared, "formats/fbx", file)]);
  return {
    bvh: found(shared, "data/biped/cmu/91_01.bvh"),
    npz: checkout && found(checkout, "Demos/MotionImport/BVH/WalkingStickLeft_BR.npz"),
    fbx: Object.fromEntries(fbx.filter(([, path]) => path)),
    character: found(shared, "data/characters/human-male.glb"),
    capture: found(shared, "data/biped"),
    python: options.python,
    upstream: checkout && timer ? { checkout, timer } : undefined,
  };
}
