import type { FeatureContext, History, Observation } from "./feature.js";

function writePosition(out: Float32Array, item: number, { now }: History, joint: number): void {
  for (let k = 0; k < 3; k++) out[3 * item + k] = now.pose.positions[3 * joint + k];
}

/** Where the earlier root lies in the present one's space, and how it is turned there. */
const earlier = { x: 0, z: 0, sin: 0, cos: 1 };

function locateEarlier({ now, before }: History): void {
  const sin = Math.sin(now.yaw);
  const cos = Math.cos(now.yaw);
  earlier.x = cos * (before.x - now.x) - sin * (before.z - now.z);
  earlier.z = cos * (before.z - now.z) + sin * (before.x - now.x);
  earlier.sin = Math.sin(before.yaw - now.yaw);
  earlier.cos = Math.cos(before.yaw - now.yaw);
}

/** A joint's velocity over the ground, along the present root's axes. Items are written in order, from 0. */
function writeVelocity(out: Float32Array, item: number, history: History, joint: number): void {
  if (item === 0) locateEarlier(history);
  const { now, before } = history;
  const here = now.pose.positions;
  const there = before.pose.positions;
  const at = 3 * joint;
  const x = earlier.x + earlier.cos * there[at] + earlier.sin * there[at + 2];
  const z = earlier.z + earlier.cos * there[at + 2] - earlier.sin * there[at];
  const rate = 1 / (now.time - before.time);
  out[3 * item] = rate * (here[at] - x);
  out[3 * item + 1] = rate * (here[at + 1] - there[at + 1]);
  out[3 * item + 2] = rate * (here[at + 2] - z);
}

type Write = typeof writePosition;

export function soleCountOf({ anatomy }: FeatureContext): number {
  return anatomy.legs.flatMap(({ soles }) => soles).length;
}

function ofJoints(name: string, write: Write): Observation {
  return {
    kind: "observation",
    name,
    shape: ({ jointCount }) => [jointCount, 3],
    noise: 0.5,
    observe(out, history, { jointCount }): void {
      for (let joint = 0; joint < jointCount; joint++) write(out, joint, history, joint);
    },
  };
}

function ofSoles(name: string, write: Write, noise: number): Observation {
  return {
    kind: "observation",
    name,
    shape: (context) => [soleCountOf(context), 3],
    noise,
    observe(out, history, { anatomy: { legs } }): void {
      for (let leg = 0, item = 0; leg < legs.length; leg++)
        for (let sole = 0; sole < legs[leg].soles.length; sole++) write(out, item++, history, legs[leg].soles[sole]);
    },
  };
}

export const OBSERVATIONS: readonly Observation[] = [
  ofJoints("positions", writePosition),
  ofJoints("velocities", writeVelocity),
  ofSoles("soles", writePosition, 0.4),
  ofSoles("soleVelocities", writeVelocity, 1.2),
  {
    kind: "observation",
    name: "phases",
    shape: ({ anatomy }) => [anatomy.legs.length, 2],
    noise: 0,
    observe(out, { phases }): void {
      for (let leg = 0; leg < phases.length; leg++) {
        out[2 * leg] = Math.sin(2 * Math.PI * phases[leg]);
        out[2 * leg + 1] = Math.cos(2 * Math.PI * phases[leg]);
      }
    },
  },
];
