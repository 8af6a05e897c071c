import { HUMANOID_ROLES, type RigFile } from "@ai4anim/animation";
import type { Object3D } from "three";

/** What is used of a `VRM` of `@pixiv/three-vrm`. */
export interface VrmAvatar {
  readonly scene: Object3D;
  readonly humanoid: { autoUpdateHumanBones: boolean; getRawBoneNode(name: never): Object3D | null };
}

/** A model's object and rig. An avatar names its own bones, and is told to stop copying its normalised ones onto them. */
export function openModel(model: Object3D | VrmAvatar, rig?: RigFile): { object: Object3D; rig?: RigFile } {
  if (!("humanoid" in model)) return { object: model, rig };
  const { scene, humanoid } = model;
  humanoid.autoUpdateHumanBones = false;
  const joints = Object.fromEntries(
    HUMANOID_ROLES.map((role) => [role, humanoid.getRawBoneNode(role as never)?.name ?? ""]),
  );
  return { object: scene, rig: { ...rig, joints: { ...joints, ...rig?.joints } } };
}
