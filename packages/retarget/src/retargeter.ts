import { Motion, type Skeleton } from "@ai4anim/animation";
import { createPose, type Pose, poseView, requireLength } from "@ai4anim/math";

/** Moves poses from one skeleton to another. It keeps no state, so it serves live playback and clips alike. */
export abstract class Retargeter {
  constructor(
    readonly source: Skeleton,
    readonly target: Skeleton,
    /** By how much travel is multiplied. */
    readonly scale: number,
  ) {}

  /** Fills `out`, which is a pose of the target. Both are in world space. */
  apply(out: Pose, pose: Pose): Pose {
    requireLength("The source pose's positions", pose.positions, 3 * this.source.hierarchy.count);
    this.transfer(out, pose);
    return out;
  }

  retarget(motion: Motion): Motion {
    const { hierarchy, rest } = this.target;
    const frames = createPose(motion.frameCount * hierarchy.count);
    for (const [frame, time] of motion.frameTimes().entries())
      this.apply(poseView(frames, frame * hierarchy.count, hierarchy.count), motion.sample([time]));
    return new Motion({ name: motion.name, framerate: motion.framerate, hierarchy, rest, ...frames });
  }

  protected abstract transfer(out: Pose, pose: Pose): void;
}
