import { Motion } from "@ai4anim/animation";
import { BipedDriver } from "@ai4anim/locomotion";
import { clonePose, copyPose, createPose, type Pose, poseView, type ReadonlyVec3, type Vec3 } from "@ai4anim/math";

const FPS = 60;
const SECONDS_KEPT = 60;

/** A driver that keeps the last minute. It stops at every sixtieth of a second, so the clip is even at any frame rate. */
export class RecordingDriver extends BipedDriver {
  /** Where the walls put a character that is at a position; nothing if they leave it there. */
  pushOut: ((position: ReadonlyVec3) => Vec3 | undefined) | undefined;
  /** Whether it has done more than stand since the recording began. */
  hasMoved = false;
  private frames: Pose[] = [clonePose(this.biped.pose)];
  private untilFrame = 1 / FPS;

  /** The share is of the most that is kept. */
  get recorded(): { seconds: number; share: number } {
    return { seconds: this.frames.length / FPS, share: this.frames.length / (FPS * SECONDS_KEPT) };
  }

  /** Puts the character back at the origin, and forgets what was played. */
  async restart(): Promise<void> {
    await this.biped.reset();
    [this.frames, this.hasMoved] = [[clonePose(this.biped.pose)], false];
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
      await this.move(this.untilFrame);
      left -= this.untilFrame;
      if (this.frames.push(clonePose(this.biped.pose)) > FPS * SECONDS_KEPT) this.frames.shift();
    }
    await this.move(left);
    this.untilFrame -= left;
  }

  private async move(dt: number): Promise<void> {
    const { root } = this.biped;
    await super.advance(dt);
    const free = this.pushOut?.(root.position);
    if (free) await this.biped.correctPosition(free);
    this.hasMoved ||= this.biped.playing.length > 0 || root.velocity.some((speed) => Math.abs(speed) > 0.01);
  }
}
