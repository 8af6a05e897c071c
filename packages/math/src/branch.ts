import { quat, type ReadonlyQuat, type ReadonlyVec3 } from "gl-matrix";
import type { Parents, Pose } from "./pose.js";
import { compose, inverted, quatAt, setQuatAt } from "./quaternion.js";

/** Whether `joint` is somewhere below `ancestor`. */
export function isBelow(parents: Parents, joint: number, ancestor: number): boolean {
  for (let above = parents[joint]; above >= 0; above = parents[above]) if (above === ancestor) return true;
  return false;
}

/** A joint, and then all that hangs from it. */
export function branchOf(parents: Parents, joint: number): number[] {
  const branch = [joint];
  for (let other = 0; other < parents.length; other++) if (isBelow(parents, other, joint)) branch.push(other);
  return branch;
}

/** Turns joints rigidly about the first of them by a unit quaternion in world space, and then takes that one to `position`. */
export function turnBranch(pose: Pose, branch: readonly number[], turn: ReadonlyQuat, position?: ReadonlyVec3): void {
  const { positions: p, rotations: r } = pose;
  const pivotX = p[3 * branch[0]];
  const pivotY = p[3 * branch[0] + 1];
  const pivotZ = p[3 * branch[0] + 2];
  const toX = position ? position[0] : pivotX;
  const toY = position ? position[1] : pivotY;
  const toZ = position ? position[2] : pivotZ;
  const ax = turn[0];
  const ay = turn[1];
  const az = turn[2];
  const aw = turn[3];
  for (let i = 0; i < branch.length; i++) {
    const joint = branch[i];
    const px = p[3 * joint] - pivotX;
    const py = p[3 * joint + 1] - pivotY;
    const pz = p[3 * joint + 2] - pivotZ;
    const tx = 2 * (ay * pz - az * py);
    const ty = 2 * (az * px - ax * pz);
    const tz = 2 * (ax * py - ay * px);
    p[3 * joint] = toX + px + aw * tx + ay * tz - az * ty;
    p[3 * joint + 1] = toY + py + aw * ty + az * tx - ax * tz;
    p[3 * joint + 2] = toZ + pz + aw * tz + ax * ty - ay * tx;
    const bx = r[4 * joint];
    const by = r[4 * joint + 1];
    const bz = r[4 * joint + 2];
    const bw = r[4 * joint + 3];
    // Normalised, so that rounding does not build up over many turns.
    const factor = 1 / (Math.sqrt(bx * bx + by * by + bz * bz + bw * bw) || 1);
    r[4 * joint] = factor * (ax * bw + aw * bx + ay * bz - az * by);
    r[4 * joint + 1] = factor * (ay * bw + aw * by + az * bx - ax * bz);
    r[4 * joint + 2] = factor * (az * bw + aw * bz + ax * by - ay * bx);
    r[4 * joint + 3] = factor * (aw * bw - ax * bx - ay * by - az * bz);
  }
}

/** Gives the first of these joints a world rotation, and a position if one is given, and carries the others along rigidly. */
export function placeBranch(
  pose: Pose,
  branch: readonly number[],
  rotation: ReadonlyQuat,
  position?: ReadonlyVec3,
): void {
  const turn = compose(rotation, inverted(quatAt(pose.rotations, branch[0])));
  turnBranch(pose, branch, quat.normalize(turn, turn), position);
  setQuatAt(pose.rotations, branch[0], rotation);
}

/** Places one joint in world space and carries its descendants along rigidly. Each frame, {@link placeBranch} is faster. */
export function moveJoint(
  pose: Pose,
  parents: Parents,
  joint: number,
  position: ReadonlyVec3,
  rotation: ReadonlyQuat,
): void {
  placeBranch(pose, branchOf(parents, joint), rotation, position);
}

/** Turns one joint about its own position by a world-space rotation, with its descendants. */
export function turnJoint(pose: Pose, parents: Parents, joint: number, turn: ReadonlyQuat): void {
  turnBranch(pose, branchOf(parents, joint), turn);
}
