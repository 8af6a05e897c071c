import type { Control, FeatureContext, Intent } from "./feature.js";

/** Each of ours is read from a clip's future just as from the steering's. */
function control(
  name: string,
  shape: Control["shape"],
  noise: number,
  write: (out: Float32Array, intent: Intent) => void,
): Control {
  return { kind: "control", name, shape, noise, fromClip: write, fromCommand: write };
}

const pathShape = ({ pathTimes }: FeatureContext): number[] => [pathTimes.length, 2];

export const CONTROLS: readonly Control[] = [
  control("pathPositions", pathShape, 0.1, (out, { now, path }) => {
    const sin = Math.sin(now.yaw);
    const cos = Math.cos(now.yaw);
    for (let i = 0; i < path.length; i++) {
      out[2 * i] = cos * (path[i].x - now.x) - sin * (path[i].z - now.z);
      out[2 * i + 1] = cos * (path[i].z - now.z) + sin * (path[i].x - now.x);
    }
  }),
  control("pathDirections", pathShape, 0.25, (out, { now, path }) => {
    for (let i = 0; i < path.length; i++) {
      out[2 * i] = Math.sin(path[i].yaw - now.yaw);
      out[2 * i + 1] = Math.cos(path[i].yaw - now.yaw);
    }
  }),
  control("pathVelocities", pathShape, 0.25, (out, { now, path }) => {
    const sin = Math.sin(now.yaw);
    const cos = Math.cos(now.yaw);
    for (let i = 0; i < path.length; i++) {
      out[2 * i] = cos * path[i].vx - sin * path[i].vz;
      out[2 * i + 1] = cos * path[i].vz + sin * path[i].vx;
    }
  }),
  control(
    "nextStep",
    ({ anatomy }) => [anatomy.legs.length],
    0,
    (out, { nextLeg }) => {
      for (let leg = 0; leg < out.length; leg++) out[leg] = leg === nextLeg ? 1 : 0;
    },
  ),
  control(
    "style",
    ({ styleCount }) => [styleCount],
    0,
    (out, { styles }) => {
      for (let style = 0; style < out.length; style++) out[style] = styles[style];
      // Styles that the network has not learnt are the default one to it.
      for (let style = out.length; style < styles.length; style++) out[0] += styles[style];
    },
  ),
];
