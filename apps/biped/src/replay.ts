import { Motion } from "@ai4anim/animation";
import { BipedDriver } from "@ai4anim/locomotion";
import { clonePose, copyPose, createPose, type Pose, poseView } from "@ai4anim/math";

const FPS = 60;
const SECONDS_KEPT = 60;

/** A driver that keeps the last minute. It stops at every sixtieth of a second, so the clip is even at any frame rate. */
export class RecordingDriver extends BipedDriver {
  private frames: Pose[] = [clonePose(this.biped.pose)];
  private untilFrame = 1 / FPS;

  /** Puts the character back at the origin, and forgets what was played. */
  async restart(): Promise<void> {
    await this.biped.reset();
    this.frames = [clonePose(this.biped.pose)];
  }

  /** What was just played, moved so that it starts above the origin. */
  replay(): Motion {
    const { hierarchy, rest } = this.biped.skeleton;
    const poses = createPose(this.frames.length * hierarchy.count);
    for (const [i, frame] of this.frames.entries())
      copyPose(poseView(poses, i * hierarchy.count, hierarchy.count), frame);
    const start = [poses.positions[0], 0, poses.positions[2]];
    const positions = poses.positions.map((value, i) => value - start[i % 3]);
    return new Motion({ name: "played", hierarchy, rest, framerate: FPS, ...poses, positions });
  }

  protected override async advance(dt: number): Promise<void> {
    let left = dt;
    // The margin stops rounding errors from putting a frame off.
    for (; left >= this.untilFrame - 1e-9; this.untilFrame = 1 / FPS) {
      await super.advance(this.untilFrame);
      left -= this.untilFrame;
      if (this.frames.push(clonePose(this.biped.pose)) > FPS * SECONDS_KEPT) this.frames.shift();
    }
    await super.advance(left);
    this.untilFrame -= left;
  }
}
