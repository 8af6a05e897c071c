import {
  findCaptureSpace,
  type HumanoidRig,
  type Motion,
  type RigFile,
  type Skeleton,
  type UpAxis,
} from "@ai4anim/animation";
import { legLength, SIDES } from "@ai4anim/animation/internal";
import { between, clonePose, indices, vec3 } from "@ai4anim/math";
import type { ManifestClip } from "../manifest.js";

/** What is needed of a take to compare it with others, at a tiny part of its size. In the file's units and axes. */
export interface Outline {
  readonly skeleton: Skeleton;
  readonly legLength: number;
  readonly duration: number;
  readonly framerate: number;
  /** Going by this take alone. */
  readonly up: UpAxis;
  /** Whether it travels about level, which shows that `up` is right. */
  readonly walks: boolean;
  /** In leg lengths: distances between parts of the body, and from where it started, at moments through the take. */
  readonly signature: readonly number[];
}

export interface Take extends Outline {
  /** Its `take` is set if the file has several. */
  readonly entry: ManifestClip;
  /** For reports: the file, and the take if it has several. */
  readonly name: string;
  readonly rig: HumanoidRig;
  readonly override: RigFile;
  /** Frames in which a value was not a number. */
  readonly gaps: readonly number[];
  /** Only the joints of the rig, in the file's units and axes. It may have to be read again. */
  load(): Promise<Motion>;
  /** Says that it will not be loaded any more. */
  release(): void;
}

const MOMENTS = 12;

export function outlineOf(motion: Motion, rig: HumanoidRig, override: RigFile): Outline {
  const { hierarchy, duration, framerate } = motion;
  const leg = legLength(motion.frame(0), rig);
  const { up } = findCaptureSpace([motion], rig, override);
  const way = between(motion.positionAt(0, rig.hips), motion.positionAt(duration, rig.hips));
  const [climb] = way.splice("xyz".indexOf(up[1]), 1);
  return {
    // A view of the first frame would keep all the others in memory.
    skeleton: { hierarchy, rest: clonePose(motion.skeleton.rest) },
    legLength: leg,
    duration,
    framerate,
    up,
    walks: Math.hypot(...way) > Math.max(leg, 2 * Math.abs(climb)),
    signature: distancesIn(motion, rig).map((distance) => distance / leg),
  };
}

function distancesIn(motion: Motion, rig: HumanoidRig): number[] {
  // Tenths of a second, which copies at other frame rates have frames at too.
  const times = indices(MOMENTS).map((i) => Math.floor((10 * motion.duration * i) / MOMENTS + 0.013) / 10);
  return times.flatMap((time) => {
    const at = (joint: number): vec3 => motion.positionAt(time, joint, { interpolate: true });
    const spans = SIDES.flatMap((side) => [
      vec3.distance(at(rig[`${side}Foot`]), at(rig.head)),
      vec3.distance(at(rig[`${side}Hand`]), at(rig[`${side}Foot`])),
    ]);
    return [...spans, vec3.distance(at(rig.hips), motion.positionAt(0, rig.hips))];
  });
}
