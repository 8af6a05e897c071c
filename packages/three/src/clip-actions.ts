import type { Motion } from "@ai4anim/animation";
import type { Controller } from "@ai4anim/controller";
import { toActions } from "@ai4anim/locomotion";
import { approachWeight, branchOf } from "@ai4anim/math";
import { HumanoidRetargeter } from "@ai4anim/retarget";
import { type AnimationClip, type Object3D, Quaternion, Vector3 } from "three";
import { BoneRig } from "./bone-rig.js";
import { sampleClip } from "./sample-clip.js";

/** Per second: how fast fingers follow a clip, and go back after it. */
const FINGER_RATE = 25;
/** Seconds after which they are back. */
const RELEASE_SECONDS = 0.4;

/** Each frame's rotations of all the model's nodes, relative to their parents. */
interface Fingering {
  readonly framerate: number;
  readonly frames: readonly Float32Array[];
}

interface Hand {
  /** In the controller's skeleton. */
  readonly wrist: number;
  /** Each with its rotation from before the clip. */
  readonly fingers: readonly { readonly joint: number; readonly before: Quaternion }[];
  /** Seconds until the fingers are the game's again. */
  left: number;
}

const turn = new Quaternion();

/** Makes actions of three.js clips, and plays their fingers, which the controller's skeleton lacks. */
export class ClipActions {
  private readonly fingerings = new Map<string, Fingering>();
  private readonly hands: readonly Hand[];

  constructor(
    private readonly bones: BoneRig,
    private readonly controller: Controller,
  ) {
    this.hands = (controller.creature ? [] : (["leftHand", "rightHand"] as const)).map((role) => ({
      wrist: controller.joint(role),
      fingers: branchOf(bones.parents, bones.character.rig[role])
        .slice(1)
        .map((joint) => ({ joint, before: new Quaternion() })),
      left: 0,
    }));
  }

  add(clip: AnimationClip, name: string, source: Object3D | undefined): void {
    const { bones, controller } = this;
    const theirs = source ? new BoneRig(source) : bones;
    const { motion, joints } = sampleClip(clip, theirs);
    if (controller.creature) {
      controller.addActions({ [name]: toActions([motion], controller)[clip.name] });
      return;
    }
    const performer = theirs.character;
    const action = toActions([motion], controller, { performer })[clip.name];
    const { rig } = performer;
    const hasLegs = joints.has(rig.leftUpperLeg) || joints.has(rig.rightUpperLeg);
    const hasFingers = [rig.leftHand, rig.rightHand].some((hand) =>
      branchOf(theirs.parents, hand).some((joint) => joint !== hand && joints.has(joint)),
    );
    controller.addActions({ [name]: hasLegs ? action : { ...action, body: "upper" } });
    this.fingerings.delete(name);
    if (!hasFingers) return;
    const own = source ? new HumanoidRetargeter(performer, bones.character).retarget(motion) : motion;
    this.fingerings.set(name, this.fingeringOf(own));
  }

  /** The fingers of each hand follow the newest clip that moves that hand. */
  poseFingers(dt: number): void {
    if (this.fingerings.size === 0) return;
    const { nodes } = this.bones;
    const share = approachWeight(dt, FINGER_RATE);
    for (let side = 0; side < this.hands.length; side++) {
      const hand = this.hands[side];
      const playing = this.controller.simulation.movement.acting.moverOf(hand.wrist);
      const fingering = playing && this.fingerings.get(playing.name);
      if (!fingering && hand.left <= 0) continue;
      const frame = fingering?.frames[Math.round((playing?.time ?? 0) * fingering.framerate)];
      const isNew = hand.left <= 0;
      hand.left = frame ? RELEASE_SECONDS : hand.left - dt;
      for (let i = 0; i < hand.fingers.length; i++) {
        const { joint, before } = hand.fingers[i];
        const { quaternion } = nodes[joint];
        if (isNew) before.copy(quaternion);
        quaternion.slerp(frame ? turn.fromArray(frame, 4 * joint) : before, hand.left > 0 ? share : 1);
      }
    }
  }

  private fingeringOf(motion: Motion): Fingering {
    const locals = this.bones.nodes.map(() => ({ position: new Vector3(), quaternion: new Quaternion() }));
    const frames = motion.frameTimes().map((_, frame) => {
      this.bones.toLocal(locals, motion.frame(frame));
      return Float32Array.from(locals.flatMap(({ quaternion }) => quaternion.toArray()));
    });
    return { framerate: motion.framerate, frames };
  }
}
