import { bodyFromImport, characterFromImport, type RigFile, type SkinnedBody } from "@ai4anim/animation";
import { jointsOfNodes } from "@ai4anim/animation/internal";
import type { ImportedFile } from "@ai4anim/import";
import { InputError, mat4 } from "@ai4anim/math";
import { type Character, describeCharacter } from "./humanoids.js";
import { skinCentresOf } from "./skin-centres.js";
import type { SkinBinding } from "./stance.js";

/** A character, with its skin if it has one. */
export interface CharacterWithBody extends Character {
  /** Absent for a file with no mesh. */
  readonly body: SkinnedBody | undefined;
  /** The file that it came from, which `writeGlb` and `writeFbx` take as their `source`. */
  readonly source?: ImportedFile;
}

/** The character in an imported glTF or FBX file, with its mesh. Throws a `RigError` if it is no humanoid. */
export function importCharacter(file: ImportedFile, rig?: RigFile): CharacterWithBody {
  if (!file.isInMetres)
    throw new InputError("bad-character", "A character must be a GLB, glTF or FBX file, which states its units.");
  const { skeleton } = characterFromImport(file);
  const joints = jointsOfNodes(file, skeleton.hierarchy);
  const skinned = file.meshes.filter((mesh) => mesh.isSkinned);
  // Of skins with as many joints, the one that is largest is likeliest to have the feet.
  const [main] = skinned.toSorted(
    (a, b) => b.skin.nodes.length - a.skin.nodes.length || b.positions.length - a.positions.length,
  );
  const isAlike = (matrices: Float32Array): boolean =>
    main.skin.inverseBindMatrices.every((value, i) => value === matrices[i]);
  const skin: SkinBinding | undefined = main && {
    joints: main.skin.nodes.map((node) => joints[node]),
    // The skeleton's joints have no scale or mirroring, so the skin's must be taken out too.
    inverseBindMatrices: main.skin.nodes.flatMap((node, i) => {
      const [a, b, c, d, e, f, g, h, k] = file.rest.stretches?.subarray(9 * node) ?? [1, 0, 0, 0, 1, 0, 0, 0, 1];
      const stretch = [a, b, c, 0, d, e, f, 0, g, h, k, 0, 0, 0, 0, 1];
      return Array.from(mat4.multiply([], stretch, main.skin.inverseBindMatrices.subarray(16 * i, 16 * i + 16)));
    }),
    positions: skinned
      .filter((mesh) => isAlike(mesh.skin.inverseBindMatrices))
      .flatMap((mesh) => Array.from(mesh.positions)),
  };
  const body = bodyFromImport(file, skeleton);
  const skinCentres = body && skinCentresOf(body, skeleton.hierarchy.count);
  // A rig file may call a joint `#` and its index, as the importer does where names repeat.
  const renamed = Object.entries(rig?.joints ?? {}).map(([role, name]) => [
    role,
    skeleton.hierarchy.names[joints[file.nodes.findIndex((node) => node.name === name)]] ?? name,
  ]);
  return {
    ...describeCharacter(skeleton, { skin, skinCentres, rig: { joints: Object.fromEntries(renamed) } }),
    body,
    source: file,
  };
}
