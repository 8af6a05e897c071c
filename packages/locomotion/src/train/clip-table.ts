import type { Motion } from "@ai4anim/animation";
import { rangesWhere } from "@ai4anim/animation/internal";
import { between, FORWARD, indices, type ReadonlyVec3, rotated, turnedByYaw, UP, type Vec3, vec3 } from "@ai4anim/math";
import { type OutputFeature, VELOCITY_SPAN } from "../model/layouts.js";
import type { Body } from "./body.js";
import { isPlanted } from "./contacts.js";
import { PATH_SMOOTHING, ROOT_SMOOTHING, RootTrack } from "./root-track.js";

export type FrameFeature = "positions" | "velocities" | OutputFeature;

/** In seconds. A shorter loss of contact is a wobble, and no step. */
const SHORTEST_SWING = 0.09;

/** The root-space features of every frame of a clip, worked out once. */
export class ClipTable {
  readonly root: RootTrack;
  readonly path: RootTrack;
  /** The times at which each leg leaves the ground. */
  private readonly liftOffs: number[][];
  private readonly columns = new Map<FrameFeature, Float32Array>();

  constructor(
    private readonly motion: Motion,
    body: Body,
  ) {
    this.root = new RootTrack(motion, body, ROOT_SMOOTHING);
    this.path = new RootTrack(motion, body, PATH_SMOOTHING);
    for (const [frame, time] of motion.frameTimes().entries()) {
      for (const [name, values] of Object.entries(this.describe(time, body)) as [FrameFeature, number[]][]) {
        const column = this.columns.get(name) ?? new Float32Array(values.length * motion.frameCount);
        column.set(values, frame * values.length);
        this.columns.set(name, column);
      }
    }
    this.liftOffs = this.findLiftOffs(body);
  }

  /** Views of the frame that lies `share` (0 to below 1) of the way through the clip. */
  poseAt(share: number): { positions: Float32Array; velocities: Float32Array } {
    const width = 3 * this.motion.hierarchy.count;
    const start = width * Math.floor(share * this.motion.frameCount);
    const view = (name: FrameFeature): Float32Array =>
      (this.columns.get(name) as Float32Array).subarray(start, start + width);
    return { positions: view("positions"), velocities: view("velocities") };
  }

  /** 1 for the leg that leaves the ground next. After the last step, that is the one that left it longest ago. */
  nextStep(time: number): number[] {
    const waits = this.liftOffs.map(
      (times) => times.find((liftOff) => liftOff > time) ?? 2 * this.motion.duration + (times.at(-1) ?? 0),
    );
    return waits.map((_, leg) => Number(leg === waits.indexOf(Math.min(...waits))));
  }

  private findLiftOffs({ legs }: Body): number[][] {
    const { frameCount, framerate } = this.motion;
    const contacts = this.columns.get("contacts") as Float32Array;
    const soles = legs.flatMap((leg) => leg.soles);
    return legs.map((leg) => {
      const isLifted = (frame: number): boolean =>
        leg.soles.every((joint) => !contacts[frame * soles.length + soles.indexOf(joint)]);
      const swings = rangesWhere(frameCount, isLifted).filter(
        ([first, last]) => first > 0 && (last - first >= SHORTEST_SWING * framerate || last === frameCount - 1),
      );
      return swings.map(([first]) => (first - 0.5) / framerate);
    });
  }

  /** Writes a feature at each of `times` into `out`, interpolated between frames and multiplied by `factor`. */
  read(out: Float32Array, name: FrameFeature, times: readonly number[], factor = 1): Float32Array {
    const { frameCount, framerate } = this.motion;
    const column = this.columns.get(name) as Float32Array;
    const width = column.length / frameCount;
    for (const [row, time] of times.entries()) {
      const head = Math.min(time * framerate, frameCount - 1);
      const [before, after, weight] = [Math.floor(head) * width, Math.ceil(head) * width, head % 1];
      for (let i = 0; i < width; i++)
        out[row * width + i] = factor * (column[before + i] + weight * (column[after + i] - column[before + i]));
    }
    return out;
  }

  private describe(time: number, { legs }: Body): Record<FrameFeature, number[]> {
    const { motion } = this;
    const root = this.root.at(time);
    const joints = indices(motion.hierarchy.count);
    const direction = (vector: ReadonlyVec3): Vec3 => turnedByYaw(vector, -root.yaw);
    const position = (joint: number): Vec3 => direction(between(root.position, motion.positionAt(time, joint)));
    const axes = (axis: ReadonlyVec3): number[] =>
      joints.flatMap((joint) => direction(rotated(axis, motion.rotationAt(time, joint))));
    const [x, , z] = direction(root.velocity);
    return {
      positions: joints.flatMap(position),
      velocities: joints.flatMap((joint) => direction(motion.velocityAt(Math.max(time, VELOCITY_SPAN), joint))),
      rootVelocity: [x, root.turnRate, z],
      pelvis: position(0),
      forwards: axes(FORWARD),
      ups: axes(UP),
      ankles: legs.flatMap((leg) => position(leg.ankle)),
      contacts: legs.flatMap((leg) =>
        leg.soles.map((joint) => Number(isPlanted(motion, joint, time, vec3.length(root.velocity)))),
      ),
    };
  }
}
