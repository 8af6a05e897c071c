import type { Skeleton } from "@ai4anim/animation";
import { type Leg, TwoBoneIk } from "@ai4anim/ik";
import {
  approachWeight,
  between,
  boneVector,
  clamp,
  clampMagnitude,
  compose,
  flat,
  lerp,
  mean,
  type Pose,
  type Quat,
  quatAt,
  quatFromTo,
  type ReadonlyVec3,
  rotated,
  UP,
  type Vec3,
  v3,
  vec3,
  vec3At,
  ZERO,
} from "@ai4anim/math";

/** The height of the ground at a place. */
export type Ground = (x: number, z: number) => number;

/** Per second: how fast a lifted foot and the hips go to a new height. */
const [FOOT_RATE, HIP_RATE] = [28, 9];
/** Seconds ahead at which a lifted foot looks for a step to clear. */
const FORESIGHT = [0.06, 0.12];
/** In metres: half the span that a slope is measured over, and the most that a foot goes above or below the body's ground. */
const [PROBE, HIGHEST_STEP] = [0.03, 0.45];
const STEEPEST_SLOPE = 0.7;
/** The share of its length that a leg may be stretched to. */
const LONGEST_REACH = 0.995;
/** In metres. */
const NOTHING = 1e-6;
const LEVEL: Ground = () => 0;

interface Foot {
  readonly leg: Leg;
  readonly ik: TwoBoneIk;
  readonly length: number;
  /** Of each sole, when the foot is flat on the floor. */
  readonly soleHeights: readonly number[];
  /** The slope under it, as the rise along X and Z, and how far it is raised. */
  readonly slope: Vec3;
  lift: number | undefined;
  lastAnkle: Vec3 | undefined;
}

/** Fits a pose that was made for a flat floor at y = 0 to the ground: feet tilt and rise, and the hips follow. */
export class Footing {
  /** Of the ground that the body stands over, smoothed. */
  height = 0;
  private readonly feet: Foot[];

  constructor({ hierarchy, rest }: Skeleton, legs: readonly Leg[]) {
    const span = (a: number, b: number): number => vec3.distance(vec3At(rest.positions, a), vec3At(rest.positions, b));
    this.feet = legs.map((leg) => ({
      leg,
      ik: new TwoBoneIk(hierarchy.parents, leg.hip, leg.knee, leg.ankle),
      length: span(leg.hip, leg.knee) + span(leg.knee, leg.ankle),
      soleHeights: leg.soles.map((joint) => vec3At(rest.positions, joint)[1]),
      slope: v3(),
      lift: undefined,
      lastAnkle: undefined,
    }));
  }

  /** The next pose goes straight to its heights. */
  reset(): void {
    for (const foot of this.feet) [foot.lift, foot.lastAnkle] = [undefined, undefined];
  }

  /** `grips` say how firmly each leg is planted. `sway` also moves the hips, while the feet stay. */
  apply(
    pose: Pose,
    ground: Ground | undefined,
    grips: readonly number[],
    sway: ReadonlyVec3 | undefined,
    dt: number,
  ): void {
    if (ground || sway || !this.isLevel) this.fit(pose, ground ?? LEVEL, grips, sway ?? ZERO, dt);
    else for (const foot of this.feet) foot.lastAnkle = undefined;
  }

  /** Whether nothing is left to ease out, so that the pose fits a level floor as it is. */
  private get isLevel(): boolean {
    const isFlat = ({ lift, slope }: Foot): boolean =>
      lift !== undefined && Math.abs(lift) + vec3.length(slope) < NOTHING;
    return Math.abs(this.height) < NOTHING && this.feet.every(isFlat);
  }

  private fit(pose: Pose, ground: Ground, grips: readonly number[], sway: ReadonlyVec3, dt: number): void {
    const isFresh = this.feet[0].lift === undefined;
    const found = ground(pose.positions[0], pose.positions[2]);
    const below = Number.isFinite(found) ? found : this.height;
    // A ledge or a wall beside the character must not tear a leg away.
    const heightAt: Ground = (x, z) => {
      const step = ground(x, z) - below;
      return below + (Math.abs(step) < HIGHEST_STEP ? step : 0);
    };
    const targets = this.feet.map((foot, i) => this.place(foot, pose, heightAt, grips[i], dt));

    const level = mean(this.feet.map((foot) => foot.lift as number));
    this.height = isFresh ? level : lerp(this.height, level, approachWeight(dt, HIP_RATE));
    for (const [i, { leg, length }] of this.feet.entries()) {
      const hip = vec3At(pose.positions, leg.hip);
      const reach = Math.max(LONGEST_REACH * length, vec3.length(boneVector(pose, leg.hip, leg.ankle)));
      const gap = between(vec3.add(hip, hip, sway), targets[i].position);
      this.height = Math.min(
        this.height,
        gap[1] + Math.sqrt(Math.max(0, reach * reach - vec3.squaredLength(flat(gap)))),
      );
    }
    const { positions } = pose;
    for (let at = 0; at < positions.length; at += 3) {
      positions[at] += sway[0];
      positions[at + 1] += sway[1] + this.height;
      positions[at + 2] += sway[2];
    }
    for (const [i, { ik, leg }] of this.feet.entries())
      ik.solve(pose, targets[i].position, { hinge: leg.hinge, rotation: targets[i].rotation });
  }

  private place(
    foot: Foot,
    pose: Pose,
    heightAt: Ground,
    grip: number,
    dt: number,
  ): { position: Vec3; rotation: Quat } {
    const ankle = vec3At(pose.positions, foot.leg.ankle);
    const soles = foot.leg.soles.map((joint) => vec3At(pose.positions, joint));
    const weight = foot.lift === undefined ? 1 : lerp(approachWeight(dt, FOOT_RATE), 1, clamp(grip) ** 2);
    vec3.lerp(
      foot.slope,
      foot.slope,
      slopeUnder(soles, heightAt),
      foot.lift === undefined ? 1 : approachWeight(dt, FOOT_RATE),
    );
    const tilt = quatFromTo(UP, [-foot.slope[0], 1, -foot.slope[2]]);
    const offsets = soles.map((sole) => rotated(between(ankle, sole), tilt));
    // The foot rests on whichever sole meets the ground first, so that it may overhang an edge and never sinks into one.
    const liftFor = (travel: ReadonlyVec3): number => {
      let highest = Number.NEGATIVE_INFINITY;
      let clearance = Number.POSITIVE_INFINITY;
      for (let i = 0; i < soles.length; i++) {
        const height = heightAt(ankle[0] + offsets[i][0] + travel[0], ankle[2] + offsets[i][2] + travel[2]);
        highest = Math.max(highest, height + foot.soleHeights[i] - ankle[1] - offsets[i][1]);
        clearance = Math.min(clearance, soles[i][1] - foot.soleHeights[i]);
      }
      return highest - vec3.dot(travel, foot.slope) + clearance;
    };
    const velocity = vec3.scale(v3(), flat(between(foot.lastAnkle ?? ankle, ankle)), (1 - clamp(grip)) / dt);
    const least = liftFor(ZERO);
    let lift = least;
    for (const seconds of FORESIGHT) lift = Math.max(lift, liftFor(vec3.scale(v3(), velocity, seconds)));
    foot.lift = lerp((foot.lift ?? lift) + vec3.dot(velocity, foot.slope) * dt, lift, weight);
    foot.lift = Math.max(foot.lift, least);
    foot.lastAnkle = ankle;
    return {
      position: v3(ankle[0], ankle[1] + foot.lift, ankle[2]),
      rotation: compose(tilt, quatAt(pose.rotations, foot.leg.ankle)),
    };
  }
}

/** Along each axis, the gentlest slope around the soles. So the edge of a step counts as level. */
function slopeUnder(soles: readonly Vec3[], heightAt: Ground): vec3 {
  const along = (x: number, z: number): number => {
    let least = Number.POSITIVE_INFINITY;
    let most = Number.NEGATIVE_INFINITY;
    for (const sole of soles) {
      const here = heightAt(sole[0], sole[2]);
      const ahead = heightAt(sole[0] + x * PROBE, sole[2] + z * PROBE) - here;
      const behind = here - heightAt(sole[0] - x * PROBE, sole[2] - z * PROBE);
      least = Math.min(least, ahead, behind);
      most = Math.max(most, ahead, behind);
    }
    return clamp(0, least, most) / PROBE;
  };
  return clampMagnitude(v3(), [along(1, 0), 0, along(0, 1)], STEEPEST_SLOPE);
}
