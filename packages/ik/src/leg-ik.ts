import {
  between,
  boneVector,
  flat,
  LEFT,
  lerp,
  type Pose,
  type Quat,
  quatAt,
  unit,
  type Vec3,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import { blendAxes } from "@ai4anim/math/internal";
import type { IkSkeleton } from "./chain.js";
import { Fabrik, type FabrikOptions } from "./fabrik.js";

/** Settings for a leg's FABRIK, which finds the foot's rotation by itself. */
export type LegSolveOptions = Omit<FabrikOptions, "rotation">;

/** Where one joint of the foot was last sent. */
class FootTarget {
  private last: { position: Vec3; rotation: Quat } | undefined;
  private readonly baseline: number;

  constructor(
    rest: Pose,
    private readonly joint: number,
  ) {
    this.baseline = vec3At(rest.positions, joint)[1];
  }

  begin(pose: Pose): void {
    this.last ??= this.current(pose);
  }

  /** The new target, which the caller may still adjust in place. */
  advance(pose: Pose, contact: number): { position: Vec3; rotation: Quat } {
    const current = this.current(pose);
    const { position: locked, rotation } = this.last ?? this.current(pose);
    locked[1] = Math.max(lerp(locked[1], this.baseline, contact), this.baseline);
    this.last = {
      position: vec3.lerp(v3(), current.position, locked, contact) as Vec3,
      rotation: blendAxes(current.rotation, rotation, contact / 2),
    };
    return this.last;
  }

  private current(pose: Pose): { position: Vec3; rotation: Quat } {
    return { position: vec3At(pose.positions, this.joint), rotation: quatAt(pose.rotations, this.joint) };
  }
}

/** Holds a biped's ankle and ball where they were, by their contact weights, and never below their rest heights. */
export class BipedLegIk {
  private readonly leg: Fabrik;
  private readonly foot: Fabrik;
  private readonly ankle: FootTarget;
  private readonly ball: FootTarget;
  private readonly footLength: number;

  constructor(skeleton: IkSkeleton, joints: { hip: number; ankle: number; ball: number }) {
    this.leg = new Fabrik(skeleton, joints.hip, joints.ankle);
    this.foot = new Fabrik(skeleton, joints.ankle, joints.ball);
    this.ankle = new FootTarget(skeleton.rest, joints.ankle);
    this.ball = new FootTarget(skeleton.rest, joints.ball);
    this.footLength = vec3.length(boneVector(skeleton.rest, joints.ankle, joints.ball));
  }

  /** Contacts run from 0 (free) to 1 (planted). The pole acts on the knee. */
  solve(pose: Pose, contacts: { ankle: number; ball: number }, options: LegSolveOptions = {}): void {
    this.ankle.begin(pose);
    this.ball.begin(pose);
    const ankle = this.ankle.advance(pose, contacts.ankle);
    this.leg.solve(pose, ankle.position, { ...options, rotation: ankle.rotation });

    const ball = this.ball.advance(pose, contacts.ball);
    const offset = between(ankle.position, ball.position);
    const direction = vec3.length(flat(offset)) > 1e-6 ? unit(flat(offset)) : LEFT;
    const reach = Math.sqrt(Math.max(this.footLength ** 2 - offset[1] ** 2, 0));
    vec3.scaleAndAdd(ball.position, [ankle.position[0], ball.position[1], ankle.position[2]], direction, reach);
    this.foot.solve(pose, ball.position, { ...options, pole: undefined, rotation: ball.rotation });
  }
}

/** Holds a paw where it was, by its contact weight. */
export class QuadrupedLegIk {
  private readonly leg: Fabrik;
  private lastTarget: vec3 | undefined;

  constructor(
    skeleton: IkSkeleton,
    source: number,
    private readonly tip: number,
  ) {
    this.leg = new Fabrik(skeleton, source, tip);
  }

  solve(pose: Pose, contact: number, options: LegSolveOptions = {}): void {
    const current = vec3At(pose.positions, this.tip);
    const target = vec3.lerp(v3(), current, this.lastTarget ?? current, contact);
    this.leg.solve(pose, target, options);
    this.lastTarget = target;
  }
}
