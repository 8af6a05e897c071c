import { Hierarchy, type Motion, type RigFile, transformMotion } from "@ai4anim/animation";
import type { ActionClip, Anatomy, ControllerSkeleton } from "@ai4anim/controller";
import { chainLength, type Pose, sum } from "@ai4anim/math";
import { describeCharacter, describePerformer, HumanoidRetargeter, type Performer } from "@ai4anim/retarget";
import { toActionClip } from "./to-action-clip.js";

/** Whom actions are made for: a `Controller`, or a skeleton and its anatomy. */
export interface ActionTarget {
  readonly skeleton: ControllerSkeleton;
  readonly anatomy: Anatomy;
  /** Of `skeleton`, where `anatomy` is at 1. Default 1. */
  readonly scale?: number;
  /** Set for a model on a creature's own skeleton. */
  readonly creature?: object;
}

/**
 * Makes actions for `addActions`, by the clips' names. The clips share a skeleton and are in metres with +Y up. A
 * humanoid's are retargeted; any other creature's must have its joints' names and axes. `rig` names the clips' joints,
 * and `performer` says all that would be found from them.
 */
export function toActions(
  motions: readonly Motion[],
  target: ActionTarget,
  { rig, performer }: { rig?: RigFile; performer?: Performer } = {},
): Record<string, ActionClip> {
  if (motions.length === 0) return {};
  const { anatomy, scale = 1 } = target;
  const { names, parents } = target.skeleton.hierarchy;
  const { positions, rotations } = target.skeleton.rest;
  const rest = { positions: positions.map((value) => value / scale), rotations };
  const skeleton = { hierarchy: new Hierarchy(names, parents), rest };
  const isHumanoid = !target.creature && anatomy.legs.length === 2 && anatomy.arms.length === 2;
  const isOwn = names.every((name) => motions[0].hierarchy.names.includes(name));
  const retargeter =
    isHumanoid || !isOwn
      ? new HumanoidRetargeter(performer ?? describePerformer(motions, { rig }), describeCharacter(skeleton))
      : undefined;
  const legsOf = (pose: Pose): number => sum(anatomy.legs.map(({ chain }) => chainLength(pose, chain)));
  // A creature may have been trained at another size than its file's.
  const resized = (motion: Motion): Motion =>
    transformMotion(motion, { scale: legsOf(rest) / legsOf(motion.sample([0], { joints: names })) });
  return Object.fromEntries(
    motions.map((motion) => [
      motion.name,
      toActionClip(retargeter?.retarget(motion) ?? resized(motion), skeleton, anatomy),
    ]),
  );
}
