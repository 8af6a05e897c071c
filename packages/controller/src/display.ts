import { branchOf, clonePose, copyPose, type Pose, type Vec3, v3, wrapAngle } from "@ai4anim/math";
import { blendRotation, type PathPoint, type Root, turnAboutUp } from "./frame.js";
import { carryRoot, type Locomotion } from "./locomotion.js";
import type { Model } from "./model/model.js";

/** One tick as it is shown: a root that faces as the chest does, and the pose in its space. */
export interface ShownTick extends PathPoint {
  y: number;
  readonly pose: Pose;
}

/** A moment within this share of a tick is that tick. */
const ON_TICK = 1e-6;

/** The last two ticks as they are shown, and the moment between them that the caller has reached. */
export class Display {
  /** Newest first. */
  readonly ticks: ShownTick[];
  /** In the root's space and the model's units. */
  readonly localPose: Pose;
  /** These two are in the world's space and units. */
  readonly pose: Pose;
  readonly root: { readonly position: Vec3; readonly velocity: Vec3; yaw: number } = {
    position: v3(0.5),
    velocity: v3(0.5),
    yaw: 0,
  };
  /** The share of the waist's twist that each joint has: all of it in the legs, and none from the chest up. */
  private readonly twistShares: Float64Array;

  constructor(
    private readonly model: Model,
    private readonly scale: number,
  ) {
    const { rest, hierarchy } = model.skeleton;
    const { spine } = model.description.anatomy;
    this.ticks = [0, 1].map(() => ({ x: 0, y: 0, z: 0, yaw: 0, vx: 0, vz: 0, pose: clonePose(rest) }));
    this.localPose = clonePose(rest);
    this.pose = clonePose(rest);
    this.twistShares = new Float64Array(hierarchy.parents.length).fill(1);
    for (const [i, joint] of spine.entries())
      for (const below of branchOf(hierarchy.parents, joint)) this.twistShares[below] = 1 - (i + 1) / spine.length;
  }

  /** Makes the newest tick of the locomotion the newest one here, for the layers to work on. */
  add({ now, steering: { course } }: Locomotion): ShownTick {
    const { ticks, twistShares } = this;
    const tick = ticks[1];
    ticks[1] = ticks[0];
    ticks[0] = tick;
    tick.x = now.x;
    tick.y = 0;
    tick.z = now.z;
    tick.yaw = course.facing;
    tick.vx = course.vx;
    tick.vz = course.vz;
    const { positions, rotations } = copyPose(tick.pose, now.pose);
    const { twist } = course;
    if (twist === 0) return tick;
    for (let joint = 0, share = -1, sin = 0, cos = 1; joint < twistShares.length; joint++) {
      if (twistShares[joint] !== share) {
        share = twistShares[joint];
        sin = Math.sin((share * twist) / 2);
        cos = Math.cos((share * twist) / 2);
      }
      turnAboutUp(rotations, joint, sin, cos);
    }
    const x = positions[0];
    positions[0] = Math.cos(twist) * x + Math.sin(twist) * positions[2];
    positions[2] = Math.cos(twist) * positions[2] - Math.sin(twist) * x;
    this.model.bones.place(tick.pose);
    return tick;
  }

  /** Forgets the older tick. */
  hold(): void {
    const [newer, older] = this.ticks;
    Object.assign(older, newer, { pose: copyPose(older.pose, newer.pose) });
  }

  /** Moves both ticks rigidly, so that `from` lies on `to`. */
  carry(from: Root, to: Root): void {
    const sin = Math.sin(to.yaw - from.yaw);
    const cos = Math.cos(to.yaw - from.yaw);
    for (let i = 0; i < this.ticks.length; i++) {
      const tick = this.ticks[i];
      const { vx } = tick;
      carryRoot(tick, from, to);
      tick.vx = cos * vx + sin * tick.vz;
      tick.vz = cos * tick.vz - sin * vx;
    }
  }

  /** Shows the moment that lies a share of the way back from the newer tick to the older. */
  show(back: number): void {
    const { localPose, root, scale } = this;
    const newer = this.ticks[0];
    const older = this.ticks[1];
    const weight = back < ON_TICK ? 0 : back;
    if (weight === 0) copyPose(localPose, newer.pose);
    else {
      for (let joint = 0; joint < this.twistShares.length; joint++)
        blendRotation(localPose.rotations, newer.pose.rotations, older.pose.rotations, joint, weight);
      for (let k = 0; k < 3; k++)
        localPose.positions[k] = newer.pose.positions[k] + weight * (older.pose.positions[k] - newer.pose.positions[k]);
      this.model.bones.place(localPose);
    }
    root.position[0] = scale * (newer.x + weight * (older.x - newer.x));
    root.position[1] = scale * (newer.y + weight * (older.y - newer.y));
    root.position[2] = scale * (newer.z + weight * (older.z - newer.z));
    root.velocity[0] = scale * (newer.vx + weight * (older.vx - newer.vx));
    root.velocity[2] = scale * (newer.vz + weight * (older.vz - newer.vz));
    root.yaw = wrapAngle(newer.yaw + weight * (older.yaw - newer.yaw));
    toWorld(this.pose, localPose, root, scale);
  }
}

/** Takes a pose out of its root's space, and scales it. `out` may be `local`. */
export function toWorld(out: Pose, local: Pose, root: { position: Vec3; yaw: number }, scale: number): Pose {
  const halfSin = Math.sin(root.yaw / 2);
  const halfCos = Math.cos(root.yaw / 2);
  const sin = 2 * scale * halfSin * halfCos;
  const cos = scale * (1 - 2 * halfSin * halfSin);
  const { position } = root;
  const { positions: from } = local;
  const { positions, rotations } = out;
  rotations.set(local.rotations);
  for (let joint = 0, at = 0; at < from.length; joint++, at += 3) {
    const x = from[at];
    positions[at] = position[0] + cos * x + sin * from[at + 2];
    positions[at + 1] = position[1] + scale * from[at + 1];
    positions[at + 2] = position[2] + cos * from[at + 2] - sin * x;
    turnAboutUp(rotations, joint, halfSin, halfCos);
  }
  return out;
}
