import type { RigFile } from "@ai4anim/animation";
import type { Command, GroundQuery, JointRole, JumpOptions, PlayOptions } from "@ai4anim/controller";
import { Biped, type ModelSource } from "@ai4anim/locomotion";
import { InputError } from "@ai4anim/math";
import type { AnimationClip, Object3D } from "three";
import { openModel, type VrmAvatar } from "./avatar.js";
import { BoneRig } from "./bone-rig.js";
import { ClipActions } from "./clip-actions.js";
import { Handover } from "./handover.js";
import { Puppet, startOf } from "./puppet.js";

/** In leg lengths: hips that are further from the object have been carried off. */
const STRAY = 0.5;

/** What drives a {@link ThreeCharacter}, and what it walks on. */
export interface ThreeCharacterOptions {
  /** The controller: a model's folder or files, or another character whose network to share. Default: the shipped model. */
  controller?: ModelSource | ThreeCharacter;
  /** Names the joints that are not recognised, as three.js has named them. */
  rig?: RigFile;
  /** In the space of the object's parent. Default: level, at the object's height. */
  ground?: GroundQuery;
}

/**
 * Makes a loaded humanoid walk, or the creature that its model was trained on. It sets the bones, and the position and rotation of `object`. Commands are in the space
 * of that object's parent, which should be in metres.
 */
export class ThreeCharacter {
  private readonly puppet: Puppet;
  private readonly handover: Handover;
  private readonly clips: ClipActions;
  private readonly clipNames = new WeakMap<AnimationClip, string>();

  private constructor(
    readonly object: Object3D,
    /** For teleports, corrections, snapshots, the ground and events. */
    readonly biped: Biped,
    private readonly bones: BoneRig,
  ) {
    this.puppet = new Puppet(object, bones, biped);
    this.handover = new Handover(object, this.puppet.driven);
    this.clips = new ClipActions(bones, biped);
  }

  /** Starts where `model` stands. Set its scale before this. For a person's model, throws a `RigError` if it is no humanoid. */
  static async create(
    model: Object3D | VrmAvatar,
    { controller, rig: given, ground }: ThreeCharacterOptions = {},
  ): Promise<ThreeCharacter> {
    const { object, rig } = openModel(model, given);
    const bones = new BoneRig(object, rig);
    const isShared = controller instanceof ThreeCharacter;
    const host = isShared ? controller.biped : await Biped.load(controller);
    try {
      const biped = await host.spawn({ ...startOf(object, bones, host), ground });
      return new ThreeCharacter(object, biped, bones);
    } finally {
      if (!isShared) await host.dispose();
    }
  }

  /** How much of the bones' pose is the controller's, from 0 to 1. The rest is what the game last gave them. Default 1. */
  get weight(): number {
    return this.handover.weight;
  }

  set weight(weight: number) {
    this.fadeTo(weight, 0);
  }

  /** Eases `weight`. From 0, the character takes over where its hips are, as after a ragdoll. */
  fadeTo(weight: number, seconds = 0.4): void {
    const { biped, handover } = this;
    const wasAway = handover.weight === 0;
    handover.fadeTo(weight, seconds);
    if (!wasAway || weight === 0) return;
    if (!biped.creature) handover.gatherUnder(this.bone("hips"), STRAY * biped.anatomy.legLength * biped.scale);
    void biped.teleport({ position: this.object.position });
  }

  /** Multiplies `weight` for a bone and all below it. At 0 they are the game's. */
  setBoneWeight(bone: Object3D | string, weight: number): void {
    this.handover.setBoneWeight(bone, weight);
  }

  /** The model's own bone for a role, as to hang a sword on. One that it lacks throws. */
  bone(role: JointRole): Object3D {
    const { biped, bones } = this;
    const joint = biped.joint(role);
    const found = biped.creature
      ? bones.skeleton.hierarchy.names.indexOf(biped.skeleton.hierarchy.names[joint])
      : ((role === "chest" ? bones.character.rig.upperChest : undefined) ?? bones.character.rig[role]);
    const node = bones.nodes[found ?? -1];
    if (!node) throw new InputError("unknown-role", `The model "${this.object.name}" has no bone that is its ${role}.`);
    return node;
  }

  /** Makes a clip an action, fingers included. `source` is the model that it was made for, in its rest pose, if not this one. */
  addClip(clip: AnimationClip, { name = clip.name, source }: { name?: string; source?: Object3D } = {}): void {
    this.clips.add(clip, name, source);
    this.clipNames.set(clip, name);
  }

  /** Plays an action over the locomotion. A clip is added the first time. */
  play(action: string | AnimationClip, options?: PlayOptions): void {
    if (typeof action !== "string" && !this.clipNames.has(action)) this.addClip(action);
    this.biped.play(typeof action === "string" ? action : (this.clipNames.get(action) as string), options);
  }

  /** Blends an action out. Default: all of them. */
  stop(action?: string | AnimationClip): void {
    this.biped.stop(typeof action === "object" ? (this.clipNames.get(action) ?? action.name) : action);
  }

  /** As {@link Biped.jump}. */
  jump(options?: JumpOptions): boolean {
    return this.biped.jump(options);
  }

  /** Advances by `dt` seconds, from where the object is. Update any mixer first. */
  step(dt: number, command?: Command): void {
    this.puppet.follow();
    this.biped.step(dt, command);
    this.finish(dt);
  }

  /** As `step`, also for a graph that only ONNX Runtime can run. */
  async update(dt: number, command?: Command): Promise<void> {
    this.puppet.follow();
    await this.biped.update(dt, command);
    this.finish(dt);
  }

  /** Shows the controller's pose. `step` does so itself; call this after moving `biped` in another way. */
  show(): void {
    const { puppet, handover } = this;
    if (handover.isOver) return;
    handover.takeBones();
    puppet.place();
    puppet.poseBones();
    handover.shareBones();
  }

  dispose(): Promise<void> {
    return this.biped.dispose();
  }

  private finish(dt: number): void {
    const seconds = Math.max(dt, 0) || 0;
    this.handover.advance(seconds);
    this.show();
    if (this.weight > 0) this.clips.poseFingers(seconds);
  }
}
