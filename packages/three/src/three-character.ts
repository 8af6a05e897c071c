import type { RigFile } from "@ai4anim/animation";
import { Biped, type Command, type Ground, type ModelSource } from "@ai4anim/locomotion";
import type { Object3D } from "three";
import { BoneRig } from "./bone-rig.js";
import { Puppet, startOf } from "./puppet.js";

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
 * Makes a loaded humanoid walk, or the creature that its model was trained on. It sets the bones, and the position and rotation of `object`. Commands are in the space
 * of that object's parent, which should be in metres.
 */
export class ThreeCharacter {
  private constructor(
    readonly object: Object3D,
    /** For teleports, corrections, snapshots, the ground and footsteps. */
    readonly biped: Biped,
    private readonly puppet: Puppet,
  ) {}

  /** Starts where `object` stands. Set its scale before this. For a person's model, throws a `RigError` if it is no humanoid. */
  static async create(
    object: Object3D,
    { controller, rig, ground }: ThreeCharacterOptions = {},
  ): Promise<ThreeCharacter> {
    const bones = new BoneRig(object, rig);
    const isShared = controller instanceof ThreeCharacter;
    const host = isShared ? controller.biped : await Biped.load(controller);
    try {
      const biped = await host.spawn({ ...startOf(object, bones, host), ground });
      return new ThreeCharacter(object, biped, new Puppet(object, bones, biped));
    } finally {
      if (!isShared) await host.dispose();
    }
  }

  /** Advances by `dt` seconds. */
  step(dt: number, command?: Command): void {
    this.biped.step(dt, command);
    this.show();
  }

  /** As `step`, also for a graph that only ONNX Runtime can run. */
  async update(dt: number, command?: Command): Promise<void> {
    await this.biped.update(dt, command);
    this.show();
  }

  /** Shows the controller's pose. `step` does so itself; call this after moving `biped` in another way. */
  show(): void {
    this.puppet.show();
  }

  dispose(): Promise<void> {
    return this.biped.dispose();
  }
}
