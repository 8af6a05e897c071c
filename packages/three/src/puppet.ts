import { Hierarchy } from "@ai4anim/animation";
import type { CharacterOptions, Controller } from "@ai4anim/controller";
import { describeCharacter } from "@ai4anim/retarget";
import { Euler, type Object3D, Vector3 } from "three";
import { BoneDriver } from "./bone-driver.js";
import type { BoneRig } from "./bone-rig.js";
import { LiveRetargeter } from "./live-retargeter.js";

const UP = new Vector3(0, 1, 0);

/** The place and size with which a controller starts where an object stands, and fits its legs. */
export function startOf({ position, quaternion }: Object3D, { character }: BoneRig): CharacterOptions {
  const yaw = new Euler().setFromQuaternion(quaternion, "YXZ").y;
  return { position: [position.x, position.z], yaw, legLength: character.legLength };
}

/** A three.js humanoid that shows a controller's pose. */
export class Puppet {
  private readonly retargeter: LiveRetargeter;
  private readonly drivers: readonly BoneDriver[];

  constructor(
    private readonly object: Object3D,
    bones: BoneRig,
    readonly controller: Controller,
  ) {
    const { hierarchy, rest } = controller.skeleton;
    const source = describeCharacter({ hierarchy: new Hierarchy(hierarchy.names, hierarchy.parents), rest });
    this.retargeter = new LiveRetargeter(source, bones.character);
    this.drivers = BoneDriver.bind(bones, this.retargeter);
    // A skinned mesh's bounds are those of the pose that it was first drawn in.
    object.traverse((node) => {
      node.frustumCulled &&= !("isSkinnedMesh" in node);
    });
    this.show();
  }

  show(): void {
    const { drivers, object } = this;
    const { root, pose } = this.controller;
    object.position.fromArray(root.position);
    object.quaternion.setFromAxisAngle(UP, root.yaw);
    this.retargeter.apply(pose, object.position, object.quaternion);
    for (let i = 0; i < drivers.length; i++) drivers[i].update();
  }
}
