import type { RigFile } from "@ai4anim/animation";
import { Biped, type Command, type Ground, type ModelSource } from "@ai4anim/locomotion";
import { describeCharacter } from "@ai4anim/retarget";
import { Euler, type Object3D, Vector3 } from "three";
import { BoneDriver } from "./bone-driver.js";
import { BoneRig } from "./bone-rig.js";
import { LiveRetargeter } from "./live-retargeter.js";

const UP = new Vector3(0, 1, 0);

/** What drives a {@link ThreeCharacter}, and what it walks on. */
export interface ThreeCharacterOptions {
  /** The controller: a model's folder or files, or another character whose network to share. Default: the shipped model. */
  controller?: ModelSource | ThreeCharacter;
  /** Names the joints that are not recognised, as three.js has named them. */
  rig?: RigFile;
  /** The height of the ground at (x, z), in the space of the object's parent. Default: 0. */
  ground?: Ground;
}

/**
 * Makes a loaded humanoid walk. It sets the bones, and the position and rotation of `object`. Commands are in the space
 * of that object's parent, which should be in metres.
 */
export class ThreeCharacter {
  private readonly retargeter: LiveRetargeter;
  private readonly drivers: readonly BoneDriver[];

  private constructor(
    readonly object: Object3D,
    /** For teleports, corrections, the ground and footsteps. */
    readonly biped: Biped,
    bones: BoneRig,
  ) {
    this.retargeter = new LiveRetargeter(describeCharacter(biped.skeleton), bones.character);
    this.drivers = BoneDriver.bind(bones, this.retargeter);
    // A skinned mesh's bounds are those of the pose that it was first drawn in.
    object.traverse((node) => {
      node.frustumCulled &&= !("isSkinnedMesh" in node);
    });
    this.show();
  }

  /** Starts where `object` stands. Set its scale before this. Throws a `RigError` if it is no humanoid. */
  static async create(
    object: Object3D,
    { controller, rig, ground }: ThreeCharacterOptions = {},
  ): Promise<ThreeCharacter> {
    const bones = new BoneRig(object, rig);
    const host = controller instanceof ThreeCharacter ? controller.biped : await Biped.load(controller);
    try {
      const scale = (host.scale * bones.character.legLength) / describeCharacter(host.skeleton).legLength;
      const yaw = new Euler().setFromQuaternion(object.quaternion, "YXZ").y;
      const biped = await host.spawn({ position: [object.position.x, object.position.z], yaw, scale, ground });
      return new ThreeCharacter(object, biped, bones);
    } finally {
      if (!(controller instanceof ThreeCharacter)) await host.dispose();
    }
  }

  /** Advances by `dt` seconds. For a crowd, await all the updates together. */
  async update(dt: number, command?: Command): Promise<void> {
    await this.biped.update(dt, command);
    this.show();
  }

  /** Shows the controller's pose. `update` does so itself; call this after moving `biped` in another way. */
  show(): void {
    const { biped, drivers, object } = this;
    const { position, yaw } = biped.root;
    object.position.fromArray(position);
    object.quaternion.setFromAxisAngle(UP, yaw);
    this.retargeter.apply(biped.pose, object.position, object.quaternion);
    for (let i = 0; i < drivers.length; i++) drivers[i].update();
  }

  dispose(): Promise<void> {
    return this.biped.dispose();
  }
}
