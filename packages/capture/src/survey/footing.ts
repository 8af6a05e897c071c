import { type HumanoidRig, type Motion, RootModule, rootJointsOf } from "@ai4anim/animation";
import { between, flat, indices, sum, type Vec3, vec3, vec3At } from "@ai4anim/math";
import { smoothTrack, unwrapAngles } from "@ai4anim/math/internal";

/** Gaussian widths in seconds. */
const SMOOTHING = { position: 2 / 30, heading: 4 / 30 };
/** Metres above its planted height beyond which a joint cannot bear weight. */
const CLEARANCE = 0.05;

/** For each frame: where the body is on the ground, where it faces, and its speed in m/s. */
export function rootsOf(motion: Motion, rig: HumanoidRig): { position: Vec3; yaw: number; speed: number }[] {
  const { frameCount, framerate } = motion;
  const root = new RootModule(motion, rootJointsOf(rig));
  const times = motion.frameTimes();
  const path = times.flatMap((time) => root.positionAt(time));
  const positions = smoothTrack(path, 3, SMOOTHING.position * framerate);
  const yaws = smoothTrack(unwrapAngles(times.map((time) => root.yawAt(time))), 1, SMOOTHING.heading * framerate);
  const at = (frame: number): Vec3 => flat(vec3At(positions, frame));
  return indices(frameCount).map((frame) => {
    const [from, to] = [Math.max(0, frame - 1), Math.min(frameCount - 1, frame + 1)];
    const speed = (vec3.distance(at(from), at(to)) * framerate) / (to - from || 1);
    return { position: at(frame), yaw: yaws[frame], speed };
  });
}

/** Whether a sole joint is low and slow. The speed allowed grows with the body's: a runner's foot is never quite still. */
export function isDown(motion: Motion, joint: number, frame: number, bodySpeed: number): boolean {
  const at = (when: number): Vec3 => motion.positionAt(when / motion.framerate, joint);
  const neighbours = [frame - 1, frame + 1].filter((other) => other >= 0 && other < motion.frameCount);
  const steps = neighbours.map((other) => vec3.length(flat(between(at(frame), at(other)))));
  const isLow = at(frame)[1] - vec3At(motion.skeleton.rest.positions, joint)[1] < CLEARANCE;
  return isLow && (sum(steps) / steps.length) * motion.framerate < 0.3 + 0.12 * bodySpeed;
}
