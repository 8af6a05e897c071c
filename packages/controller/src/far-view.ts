import { type Pose, type Vec3, wrapAngle } from "@ai4anim/math";

/** A character as a game sees it, in the world's space and units. */
export interface View {
  readonly pose: Pose;
  readonly root: { readonly position: Vec3; readonly velocity: Vec3; yaw: number };
}

/**
 * Two views, packed so that those between them are cheap. Joints move on straight lines, which shortens bones by too
 * little to see from afar. Each number is kept as a pair: the first view's, and the way from there to the second's.
 */
export class FarView {
  private readonly poses: Float32Array;
  private readonly roots: number[] = new Array<number>(14).fill(0.5);

  constructor(jointCount: number) {
    this.poses = new Float32Array(14 * jointCount);
  }

  setFirst({ pose: { positions, rotations }, root }: View): void {
    const { poses, roots } = this;
    for (let k = 0; k < 3; k++) {
      roots[2 * k] = root.position[k];
      roots[6 + 2 * k] = root.velocity[k];
    }
    roots[12] = root.yaw;
    let key = 0;
    for (let i = 0; i < positions.length; i++, key += 2) poses[key] = positions[i];
    for (let i = 0; i < rotations.length; i++, key += 2) poses[key] = rotations[i];
  }

  setSecond({ pose: { positions, rotations: r }, root }: View): void {
    const { poses, roots } = this;
    for (let k = 0; k < 3; k++) {
      roots[2 * k + 1] = root.position[k] - roots[2 * k];
      roots[7 + 2 * k] = root.velocity[k] - roots[6 + 2 * k];
    }
    roots[13] = wrapAngle(root.yaw - roots[12]);
    let key = 0;
    for (let i = 0; i < positions.length; i++, key += 2) poses[key + 1] = positions[i] - poses[key];
    for (let at = 0; at < r.length; at += 4, key += 8) {
      let dot = 0;
      for (let k = 0; k < 4; k++) dot += r[at + k] * poses[key + 2 * k];
      const sign = dot < 0 ? -1 : 1;
      for (let k = 0; k < 4; k++) poses[key + 2 * k + 1] = sign * r[at + k] - poses[key + 2 * k];
    }
  }

  /** `weight` is the second view's share. */
  blend({ pose: { positions, rotations }, root }: View, weight: number): void {
    const { poses, roots } = this;
    for (let k = 0; k < 3; k++) {
      root.position[k] = roots[2 * k] + weight * roots[2 * k + 1];
      root.velocity[k] = roots[6 + 2 * k] + weight * roots[7 + 2 * k];
    }
    root.yaw = wrapAngle(roots[12] + weight * roots[13]);
    let key = 0;
    for (let at = 0; at < positions.length; at += 3, key += 6) {
      positions[at] = poses[key] + weight * poses[key + 1];
      positions[at + 1] = poses[key + 2] + weight * poses[key + 3];
      positions[at + 2] = poses[key + 4] + weight * poses[key + 5];
    }
    for (let at = 0; at < rotations.length; at += 4, key += 8) {
      const x = poses[key] + weight * poses[key + 1];
      const y = poses[key + 2] + weight * poses[key + 3];
      const z = poses[key + 4] + weight * poses[key + 5];
      const w = poses[key + 6] + weight * poses[key + 7];
      const factor = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
      rotations[at] = x * factor;
      rotations[at + 1] = y * factor;
      rotations[at + 2] = z * factor;
      rotations[at + 3] = w * factor;
    }
  }
}
