import { InputError, requireLength } from "./errors.js";
import { boneVector, type Parents, type Pose } from "./pose.js";
import { compose, inverted, quatAt, rotated, setQuatAt } from "./quaternion.js";
import { setVec3At, vec3At } from "./vector.js";

/** All joints, each after its parent. Throws if the parents form a loop or point outside the skeleton. */
export function parentFirstOrder(parents: Parents): number[] {
  const order: number[] = [];
  const placed = new Uint8Array(parents.length);
  for (let joint = 0; joint < parents.length; joint++) {
    const path: number[] = [];
    for (let above = joint; above !== -1 && !placed[above]; above = parents[above]) {
      if (parents[above] === undefined || path.push(above) > parents.length) {
        throw new InputError("bad-hierarchy", `The parents of joint ${joint} form a loop or name a missing joint.`);
      }
    }
    for (const next of path.reverse()) {
      placed[next] = 1;
      order.push(next);
    }
  }
  return order;
}

/**
 * Forward kinematics: parent-relative transforms to world space, for any number of frames. `out` may be `local`.
 * Passing the skeleton's {@link parentFirstOrder} saves working it out on each call.
 */
export function localToWorld(
  out: Pose,
  local: Pose,
  parents: Parents,
  order: readonly number[] = parentFirstOrder(parents),
): Pose {
  requireLength("The output pose", out.positions, local.positions.length);
  const { positions: p, rotations: r } = out;
  if (p !== local.positions) p.set(local.positions);
  if (r !== local.rotations) r.set(local.rotations);
  for (let base = 0; base < p.length / 3; base += parents.length) {
    for (let i = 0; i < order.length; i++) {
      const joint = order[i];
      if (parents[joint] < 0) continue;
      const child = base + joint;
      const parent = base + parents[joint];
      const ax = r[4 * parent];
      const ay = r[4 * parent + 1];
      const az = r[4 * parent + 2];
      const aw = r[4 * parent + 3];
      const x = p[3 * child];
      const y = p[3 * child + 1];
      const z = p[3 * child + 2];
      const tx = 2 * (ay * z - az * y);
      const ty = 2 * (az * x - ax * z);
      const tz = 2 * (ax * y - ay * x);
      p[3 * child] = p[3 * parent] + x + aw * tx + ay * tz - az * ty;
      p[3 * child + 1] = p[3 * parent + 1] + y + aw * ty + az * tx - ax * tz;
      p[3 * child + 2] = p[3 * parent + 2] + z + aw * tz + ax * ty - ay * tx;
      const bx = r[4 * child];
      const by = r[4 * child + 1];
      const bz = r[4 * child + 2];
      const bw = r[4 * child + 3];
      r[4 * child] = ax * bw + aw * bx + ay * bz - az * by;
      r[4 * child + 1] = ay * bw + aw * by + az * bx - ax * bz;
      r[4 * child + 2] = az * bw + aw * bz + ax * by - ay * bx;
      r[4 * child + 3] = aw * bw - ax * bx - ay * by - az * bz;
    }
  }
  return out;
}

/** The reverse of {@link localToWorld}. `out` may be `world`. */
export function worldToLocal(
  out: Pose,
  world: Pose,
  parents: Parents,
  order: readonly number[] = parentFirstOrder(parents),
): Pose {
  requireLength("The output pose", out.positions, world.positions.length);
  for (let base = 0; base < world.positions.length / 3; base += parents.length) {
    for (let i = order.length - 1; i >= 0; i--) {
      const child = base + order[i];
      const parent = base + parents[order[i]];
      if (parent < base) {
        setVec3At(out.positions, child, vec3At(world.positions, child));
        setQuatAt(out.rotations, child, quatAt(world.rotations, child));
        continue;
      }
      const inverse = inverted(quatAt(world.rotations, parent));
      setVec3At(out.positions, child, rotated(boneVector(world, parent, child), inverse));
      setQuatAt(out.rotations, child, compose(inverse, quatAt(world.rotations, child)));
    }
  }
  return out;
}
