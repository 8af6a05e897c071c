import { Controller, Crowd, type CrowdMember } from "@ai4anim/controller";
import type { Object3D } from "three";
import { openModel, type VrmAvatar } from "./avatar.js";
import { BoneRig } from "./bone-rig.js";
import { Puppet, startOf } from "./puppet.js";
import { ThreeCharacter, type ThreeCharacterOptions } from "./three-character.js";

/** Many characters on one model, with one `step` for all. Each moves as a {@link ThreeCharacter} does, for less. */
export class ThreeCrowd {
  private readonly puppets: Puppet[] = [];

  private constructor(
    private readonly crowd: Crowd,
    private readonly host: Controller,
  ) {}

  /** An empty crowd. A character that is given as its `controller` is not a member. */
  static async create({ controller }: Pick<ThreeCharacterOptions, "controller"> = {}): Promise<ThreeCrowd> {
    const host = controller instanceof ThreeCharacter ? controller.biped : await Controller.load(controller);
    return new ThreeCrowd(new Crowd(host), host);
  }

  get members(): readonly CrowdMember[] {
    return this.crowd.members;
  }

  /**
   * Starts where `model` stands; set its scale before this. The member takes the `command` and the `detail`.
   * Throws a `RigError` if the object is no humanoid, for a person's model.
   */
  add(
    model: Object3D | VrmAvatar,
    { rig: given, ground }: Omit<ThreeCharacterOptions, "controller"> = {},
  ): CrowdMember {
    const { object, rig } = openModel(model, given);
    const bones = new BoneRig(object, rig);
    const member = this.crowd.add({ ...startOf(object, bones, this.host), ground });
    try {
      this.puppets.push(new Puppet(object, bones, member));
    } catch (error) {
      this.crowd.remove(member);
      throw error;
    }
    return member;
  }

  /** Returns whether it was a member. Its object stays in the scene, as it is. */
  remove(member: CrowdMember): boolean {
    const at = this.puppets.findIndex(({ controller }) => controller === member);
    if (at >= 0) this.puppets.splice(at, 1);
    return this.crowd.remove(member);
  }

  /** Advances every member by `dt` seconds, and sets its bones. */
  step(dt: number): void {
    const { puppets } = this;
    for (let i = 0; i < puppets.length; i++) puppets[i].follow();
    this.crowd.step(dt);
    for (let i = 0; i < puppets.length; i++) {
      puppets[i].place();
      puppets[i].poseBones();
    }
  }
}
