import { type Carriage, createFrame } from "@ai4anim/controller/internal";
import {
  angleBetween,
  clamp,
  clonePose,
  createPose,
  indices,
  mean,
  type Pose,
  q4,
  quantile,
  quat,
  quatAt,
  setQuatAt,
  worldToLocal,
} from "@ai4anim/math";
import { type Body, isUpright } from "./body.js";
import type { Coverage } from "./coverage.js";
import { STANDING_SPEED, WALKING_SPEED } from "./situation.js";
import type { TrackedClip } from "./tracked-clip.js";
import { unvaried, VariationReader } from "./variation.js";

/** Poses that a mean is taken from. */
const MOST_POSES = 600;
/** A style that holds a joint stiller than this is still given so much of the movement, or a run would look frozen. */
const LEAST_FREEDOM = 0.3;
/** In leg lengths: how far from its middle an upright body's feet stand. */
const [NARROWEST_STANCE, WIDEST_STANCE] = [0.125, 0.2];

/** How the clips stand, and how each style carries the body. */
export class Postures {
  private readonly reader: VariationReader;

  constructor(
    private readonly clips: readonly TrackedClip[],
    private readonly body: Body,
    private readonly coverage: Coverage,
  ) {
    this.reader = new VariationReader(body);
  }

  /** The middle of the default style's stillest poses and their mirror images, in root space. */
  stance(): Pose {
    const { legs, mirror, legLength } = this.body.anatomy;
    const speeds = this.coverage.speeds.filter((_, clip) => this.clips[clip].style === 0).flatMap((list) => [...list]);
    const still = Math.max(0.06, quantile(speeds, 0.01));
    const poses = this.posesOf(0, (speed) => speed <= still);
    const stance = meanPose(poses);
    const medians = stance.positions.map((_, i) =>
      quantile(
        poses.map(({ positions }) => positions[i]),
        0.5,
      ),
    );
    stance.positions.set(
      medians.map((value, i) => (value + (i % 3 ? 1 : -1) * medians[3 * mirror[Math.floor(i / 3)] + (i % 3)]) / 2),
    );
    if (!isUpright(this.body)) return stance;
    for (const { chain, soles } of legs) {
      const x = stance.positions[3 * chain[chain.length - 1]];
      const shift =
        Math.sign(x || stance.positions[3 * chain[0]]) *
          clamp(Math.abs(x), NARROWEST_STANCE * legLength, WIDEST_STANCE * legLength) -
        x;
      for (const joint of new Set([chain[chain.length - 1], ...soles])) stance.positions[3 * joint] += shift;
    }
    return stance;
  }

  /** Each style's mean pose at a walk, and how much it moves about that beside the default style. */
  carriages(styleCount: number): Carriage[] {
    const { parents } = this.body.skeleton.hierarchy;
    const styles = indices(styleCount).map((style) => {
      const walking = this.posesOf(style, (speed) => speed > STANDING_SPEED && speed < WALKING_SPEED);
      const poses = (walking.length > 0 ? walking : this.posesOf(style, () => true)).map((pose) =>
        worldToLocal(pose, pose, parents),
      );
      const { positions, rotations } = meanPose(poses);
      const spreads = parents.map((_, joint) =>
        mean(poses.map((pose) => angleBetween(quatAt(pose.rotations, joint), quatAt(rotations, joint)))),
      );
      return { rotations: [...rotations], height: positions[1], spreads };
    });
    return styles.map(({ spreads, ...carriage }) => ({
      ...carriage,
      freedom: spreads.map((spread, joint) =>
        clamp((spread + 1e-6) / (styles[0].spreads[joint] + 1e-6), LEAST_FREEDOM),
      ),
    }));
  }

  /** Evenly spread over the frames of a style whose speed is wanted. Only the default style is mirrored. */
  private posesOf(style: number, isWanted: (speed: number) => boolean): Pose[] {
    const frames = this.clips.map((clip, i) =>
      clip.style === style
        ? [...this.coverage.speeds[i].keys()].filter((frame) => isWanted(this.coverage.speeds[i][frame]))
        : [],
    );
    const every = Math.ceil(frames.reduce((total, list) => total + list.length, 0) / MOST_POSES);
    const frame = createFrame(this.body.skeleton.rest);
    let count = 0;
    return frames.flatMap((list, i) =>
      list
        .filter(() => count++ % every === 0)
        .flatMap((at) =>
          (style === 0 ? [false, true] : [false]).map((isMirrored) => {
            this.reader.frameAt(frame, unvaried(this.clips[i], at / this.clips[i].motion.framerate, isMirrored), 0);
            return clonePose(frame.pose);
          }),
        ),
    );
  }
}

function meanPose(poses: readonly Pose[]): Pose {
  const out = createPose(poses[0].positions.length / 3);
  out.positions.set(out.positions.map((_, i) => mean(poses.map(({ positions }) => positions[i]))));
  for (let joint = 0; joint < out.positions.length / 3; joint++) {
    const total = quat.scale(q4(), quatAt(poses[0].rotations, joint), 1e-3);
    for (const { rotations } of poses) {
      const rotation = quatAt(rotations, joint);
      quat.add(total, total, quat.scale(rotation, rotation, quat.dot(total, rotation) < 0 ? -1 : 1));
    }
    setQuatAt(out.rotations, joint, quat.normalize(total, total));
  }
  return out;
}
