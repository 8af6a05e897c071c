import { branchOf, clonePose, copyPose, type Pose, type Vec3, v3, wrapAngle } from "@ai4anim/math";
import { FarView, type View } from "./far-view.js";
import { blendRotation, type PathPoint, type Root, turnAboutUp } from "./frame.js";
import { carryRoot, type Locomotion } from "./locomotion.js";
import type { Model } from "./model/model.js";

/** One tick as it is shown: a root that faces as the chest does, and the pose in its space. */
export interface ShownTick extends PathPoint {
  y: number;
  vy: number;
  readonly pose: Pose;
}

/** A moment within this share of a tick is that tick. */
const ON_TICK = 1e-6;

/** The last two ticks as they are shown, and the moment between them that the caller has reached. */
export class Display implements View {
  /** Newest first. */
  readonly ticks: ShownTick[];
  readonly pose: Pose;
  readonly root: View["root"] = { position: v3(0.5), velocity: v3(0.5), yaw: 0 };
  /** Whether `far` holds the ticks as they are. Whoever changes them clears it. */
  isPacked = false;
  private far: FarView | undefined;
  /** The share of the waist's twist that each joint has: all of it in the legs, and none from the chest up. */
  private readonly twistShares: Float64Array;

  constructor(
    private readonly model: Model,
    private readonly scale: number,
  ) {
    const { rest, hierarchy } = model.skeleton;
    const { spine } = model.description.anatomy;
    this.ticks = [0, 1].map(() => ({ x: 0, y: 0, z: 0, yaw: 0, vx: 0, vy: 0, vz: 0, pose: clonePose(rest) }));
    this.pose = clonePose(rest);
    this.twistShares = new Float64Array(hierarchy.parents.length).fill(1);
    for (const [i, joint] of spine.entries())
      for (const below of branchOf(hierarchy.parents, joint)) this.twistShares[below] = 1 - (i + 1) / spine.length;
  }

  /** Makes the newest tick of the locomotion the newest one here, for the layers to work on. */
  add({ now, steering: { course } }: Locomotion): ShownTick {
    const { ticks, twistShares } = this;
    const tick = ticks[1];
    this.isPacked = false;
    ticks[1] = ticks[0];
    ticks[0] = tick;
    tick.x = now.x;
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
    this.isPacked = false;
    Object.assign(older, newer, { pose: copyPose(older.pose, newer.pose) });
  }

  /** Moves both ticks rigidly, so that `from` lies on `to`. */
  carry(from: Root, to: Root): void {
    const sin = Math.sin(to.yaw - from.yaw);
    const cos = Math.cos(to.yaw - from.yaw);
    this.isPacked = false;
    for (let i = 0; i < this.ticks.length; i++) {
      const tick = this.ticks[i];
      const { vx } = tick;
      carryRoot(tick, from, to);
      tick.vx = cos * vx + sin * tick.vz;
      tick.vz = cos * tick.vz - sin * vx;
    }
  }

  /** Shows the moment that is `lead` seconds before the newer tick, where the two are `span` apart. */
  show({ lead, span }: { readonly lead: number; readonly span: number }, isNear: boolean): void {
    const weight = lead / span < ON_TICK ? 0 : lead / span;
    if (!isNear) {
      this.packed().blend(this, weight);
      return;
    }
    const { pose, root, scale } = this;
    const newer = this.ticks[0];
    const older = this.ticks[1];
    this.showRoot(weight);
    if (weight > 0) {
      const { positions, rotations } = pose;
      const { positions: from, rotations: fromRotations } = newer.pose;
      const { positions: to, rotations: toRotations } = older.pose;
      for (let joint = 0; joint < rotations.length >> 2; joint++)
        blendRotation(rotations, fromRotations, toRotations, joint, weight);
      for (let k = 0; k < 3; k++) positions[k] = from[k] + weight * (to[k] - from[k]);
      this.model.bones.place(pose);
    }
    toWorld(pose, weight > 0 ? pose : newer.pose, root, scale);
  }

  private packed(): FarView {
    this.far ??= new FarView(this.twistShares.length);
    if (!this.isPacked) {
      this.far.setFirst(this.showTick(0));
      this.far.setSecond(this.showTick(1));
      this.isPacked = true;
    }
    return this.far;
  }

  private showTick(age: 0 | 1): View {
    this.showRoot(age);
    toWorld(this.pose, this.ticks[age].pose, this.root, this.scale);
    return this;
  }

  /** `weight` is the older tick's share. */
  private showRoot(weight: number): void {
    const { root, scale } = this;
    const newer = this.ticks[0];
    const older = this.ticks[1];
    root.position[0] = scale * (newer.x + weight * (older.x - newer.x));
    root.position[1] = scale * (newer.y + weight * (older.y - newer.y));
    root.position[2] = scale * (newer.z + weight * (older.z - newer.z));
    root.velocity[0] = scale * (newer.vx + weight * (older.vx - newer.vx));
    root.velocity[1] = scale * (newer.vy + weight * (older.vy - newer.vy));
    root.velocity[2] = scale * (newer.vz + weight * (older.vz - newer.vz));
    root.yaw = wrapAngle(newer.yaw + weight * (older.yaw - newer.yaw));
  }
}

/** Takes a pose out of its root's space, and scales it. `out` may be `local`. */
export function toWorld(out: Pose, local: Pose, root: { position: Vec3; yaw: number }, scale: number): Pose {
  const halfSin = Math.sin(root.yaw / 2);
  const halfCos = Math.cos(root.yaw / 2);
  const sin = 2 * scale * halfSin * halfCos;
  const cos = scale * (1 - 2 * halfSin * halfSin);
  const rootX = root.position[0];
  const rootY = root.position[1];
  const rootZ = root.position[2];
  const { positions: p, rotations: r } = local;
  const { positions, rotations } = out;
  for (let at = 0; at < p.length; at += 3) {
    const x = p[at];
    const z = p[at + 2];
    positions[at] = rootX + cos * x + sin * z;
    positions[at + 1] = rootY + scale * p[at + 1];
    positions[at + 2] = rootZ + cos * z - sin * x;
  }
  for (let joint = 0; joint < r.length >> 2; joint++) turnAboutUp(rotations, joint, halfSin, halfCos, r);
  return out;
}
