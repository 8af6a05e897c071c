import { InputError, quaternions } from "@ai4anim/math";
import { Hierarchy } from "../hierarchy.js";
import { Motion } from "../motion.js";
import { NpzArchive, writeNpz } from "./npz.js";

/** Reads a motion in ai4animationpy's NPZ layout. No pickle is ever run. */
export function readMotionNpz(bytes: Uint8Array, fileName = "motion.npz"): Motion {
  const archive = new NpzArchive(bytes, fileName);
  const names = archive.strings("bone_names");
  const positions = Float32Array.from(archive.numbers("positions", [-1, names.length, 3]));
  const rotations = Float32Array.from(
    archive.numbers("quaternions", [positions.length / (3 * names.length), names.length, 4]),
  );
  const [framerate] = archive.numbers("framerate", []);
  const [name] = archive.strings("name");
  const parents = archive.keys.includes("parent_indices")
    ? archive.numbers("parent_indices", [names.length])
    : archive.strings("parent_names");
  try {
    const hierarchy = Array.isArray(parents)
      ? Hierarchy.fromParentNames(names, parents)
      : new Hierarchy(names, parents);
    return new Motion({
      name,
      hierarchy,
      framerate,
      positions,
      rotations: quaternions.normalize(rotations, rotations),
    });
  } catch (error) {
    throw error instanceof InputError ? archive.error(error.message.replace(/\.$/, "")) : error;
  }
}

/** Writes a motion that ai4animationpy can load, with the clip's scale baked in. The layout has no rest pose. */
export function writeMotionNpz(motion: Motion): Uint8Array {
  const { hierarchy, frameCount } = motion;
  return writeNpz({
    name: { shape: [], data: [motion.name] },
    framerate: { shape: [], data: Float64Array.of(motion.framerate) },
    positions: { shape: [frameCount, hierarchy.count, 3], data: motion.positions.map((value) => value * motion.scale) },
    quaternions: { shape: [frameCount, hierarchy.count, 4], data: motion.rotations },
    bone_names: { shape: [hierarchy.count], data: hierarchy.names },
    parent_names: { shape: [hierarchy.count], data: hierarchy.parentNames },
    parent_indices: { shape: [hierarchy.count], data: Int32Array.from(hierarchy.parents) },
  });
}
