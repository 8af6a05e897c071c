import type { FeatureContext, Target } from "./feature.js";
import { soleCountOf } from "./observations.js";

const perJoint = ({ jointCount }: FeatureContext): number[] => [jointCount, 3];

function target(name: string, shape: Target["shape"], weight: number, fromClip: Target["fromClip"]): Target {
  return { kind: "target", name, shape, weight, fromClip };
}

/** Each pose is in the root space of its own time. The few values that place the feet would drown among the rotations. */
export const TARGETS: readonly Target[] = [
  target("pelvis", [3], 4, (out, { pose }) => {
    for (let k = 0; k < 3; k++) out[k] = pose.positions[k];
  }),
  target("forwards", perJoint, 0.5, (out, { pose: { rotations: r } }) => {
    for (let at = 0, to = 0; at < r.length; at += 4, to += 3) {
      out[to] = 2 * (r[at] * r[at + 2] + r[at + 3] * r[at + 1]);
      out[to + 1] = 2 * (r[at + 1] * r[at + 2] - r[at + 3] * r[at]);
      out[to + 2] = 1 - 2 * (r[at] * r[at] + r[at + 1] * r[at + 1]);
    }
  }),
  target("ups", perJoint, 0.5, (out, { pose: { rotations: r } }) => {
    for (let at = 0, to = 0; at < r.length; at += 4, to += 3) {
      out[to] = 2 * (r[at] * r[at + 1] - r[at + 3] * r[at + 2]);
      out[to + 1] = 1 - 2 * (r[at] * r[at] + r[at + 2] * r[at + 2]);
      out[to + 2] = 2 * (r[at + 1] * r[at + 2] + r[at + 3] * r[at]);
    }
  }),
  target(
    "ankles",
    ({ anatomy }) => [anatomy.legs.length, 3],
    8,
    (out, { pose }, { anatomy: { legs } }) => {
      for (const [leg, { chain }] of legs.entries())
        for (let k = 0; k < 3; k++) out[3 * leg + k] = pose.positions[3 * chain[chain.length - 1] + k];
    },
  ),
  target(
    "phaseSteps",
    ({ anatomy }) => [anatomy.legs.length],
    6,
    (out, { phaseSteps }) => out.set(phaseSteps),
  ),
  target("borrowed", [1], 4, (out, { borrowed }) => {
    out[0] = borrowed;
  }),
  // These two are those of version 1 models.
  target("rootVelocity", [3], 20, (out, { vx, vz, yaw, turnRate }) => {
    out.set([Math.cos(yaw) * vx - Math.sin(yaw) * vz, turnRate, Math.cos(yaw) * vz + Math.sin(yaw) * vx]);
  }),
  target(
    "contacts",
    (context) => [soleCountOf(context)],
    3,
    (out, { planted }, { anatomy }) => out.set(anatomy.legs.flatMap(({ soles }, leg) => soles.map(() => planted[leg]))),
  ),
];
