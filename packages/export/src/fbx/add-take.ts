import { compose, indices, inverted, quatAt, v3 } from "@ai4anim/math";
import { localFrames } from "../local-frames.js";
import type { Take } from "../scene.js";
import { anglesNear, type FbxSkeleton } from "./add-skeleton.js";
import { type FbxRecord, record } from "./encode-records.js";
import { rateOf } from "./header.js";
import { animatable, type Objects, properties, ticks, UNITS_PER_METRE } from "./objects.js";

const TICKS_PER_SECOND = 46_186_158_000;
/** A key's flags for linear interpolation, and the default slopes and weights that go with any key. */
const [LINEAR, KEY_DATA] = [0x104, new Float32Array(Uint32Array.of(0, 0, 0x0d050d05, 0).buffer)];
/** In centimetres, degrees or per cent. A curve that changes by less has keys only at its ends. */
const STILL = 1e-3;

export function toTicks(seconds: number): bigint {
  return BigInt(Math.round(seconds * TICKS_PER_SECOND));
}

/**
 * An animation stack with a key per frame. `shapesOf` gives the blend shape channels of each mesh of an imported node.
 * Returns the entry for the file's list of takes.
 */
export function addTake(
  objects: Objects,
  { motion, morphs = [] }: Take,
  skeleton: FbxSkeleton,
  shapesOf: (node: number) => readonly (readonly bigint[])[],
): FbxRecord {
  const { name, frameCount, hierarchy } = motion;
  const times = BigInt64Array.from(indices(frameCount), (frame) => toTicks(frame / rateOf(motion)));
  const end = times[frameCount - 1];
  const stack = objects.add("AnimationStack", name, "", [
    properties(ticks("LocalStop", end), ticks("ReferenceStop", end)),
  ]);
  const layer = objects.connect(objects.add("AnimationLayer", "BaseLayer", ""), stack);
  const animate = (target: bigint, property: string, label: string, curves: Record<string, number[]>): void => {
    const channels = Object.entries(curves);
    const defaults = channels.map(([channel, values]) => animatable(`d|${channel}`, "Number", [values[0]]));
    const node = objects.connect(objects.add("AnimationCurveNode", label, "", [properties(...defaults)]), layer);
    objects.connect(node, target, property);
    for (const [channel, values] of channels) objects.connect(addCurve(objects, times, values), node, `d|${channel}`);
  };
  const byAxis = (valueAt: (frame: number, axis: number) => number): Record<string, number[]> =>
    Object.fromEntries(
      ["X", "Y", "Z"].map((channel, axis) => [channel, indices(frameCount).map((frame) => valueAt(frame, axis))]),
    );

  const local = localFrames(motion);
  for (const [joint, model] of skeleton.models.entries()) {
    const fromRest = inverted(quatAt(skeleton.rest.rotations, joint));
    let previous = v3();
    const angles = indices(frameCount).map((frame) => {
      previous = anglesNear(compose(fromRest, quatAt(local.rotations, frame * hierarchy.count + joint)), previous);
      return previous;
    });
    animate(
      model,
      "Lcl Translation",
      "T",
      byAxis((frame, axis) => UNITS_PER_METRE * local.positions[3 * (frame * hierarchy.count + joint) + axis]),
    );
    animate(
      model,
      "Lcl Rotation",
      "R",
      byAxis((frame, axis) => angles[frame][axis]),
    );
  }
  for (const { node, weights } of morphs) {
    for (const channels of shapesOf(node)) {
      for (const [shape, channel] of channels.entries()) {
        const DeformPercent = indices(frameCount).map((frame) => 100 * weights[frame * channels.length + shape]);
        animate(channel, "DeformPercent", "DeformPercent", { DeformPercent });
      }
    }
  }
  return record("Take", name, [
    record("FileName", ""),
    record("LocalTime", [0n, end]),
    record("ReferenceTime", [0n, end]),
  ]);
}

function addCurve(objects: Objects, times: BigInt64Array, values: readonly number[]): bigint {
  const isStill = values.every((value) => Math.abs(value - values[0]) < STILL);
  const isKept = (_: unknown, frame: number): boolean => !isStill || frame === 0 || frame === values.length - 1;
  const keys = Float32Array.from(values.filter(isKept));
  return objects.add("AnimationCurve", "", "", [
    record("Default", { real: values[0] }),
    record("KeyVer", 4008),
    record("KeyTime", times.filter(isKept)),
    record("KeyValueFloat", keys),
    record("KeyAttrFlags", Int32Array.of(LINEAR)),
    record("KeyAttrDataFloat", KEY_DATA),
    record("KeyAttrRefCount", Int32Array.of(keys.length)),
  ]);
}
