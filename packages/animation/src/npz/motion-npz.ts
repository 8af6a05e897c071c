import { checkLimit, fileStem } from "@ai4anim/import/internal";
import { InputError, type Pose, q4, quatAt, setQuatAt, setVec3At, v3, vec3At } from "@ai4anim/math";
import { Hierarchy } from "../hierarchy.js";
import { Motion } from "../motion.js";
import { NpzArchive, type NpzOptions, writeNpz } from "./npz.js";
import { isSmpl, readSmpl } from "./smpl-npz.js";

/** Settings for {@link readMotionNpz}. */
export interface MotionNpzOptions extends NpzOptions {
  /** If given, a joint that is not a number holds its last value and this is told the frame. Otherwise that is an error. */
  onGap?: (frame: number) => void;
}

/** Reads a motion in ai4animationpy's NPZ layout. No pickle is ever run. */
export function readMotionNpz(bytes: Uint8Array, options: MotionNpzOptions = {}): Motion {
  return motionOf(new NpzArchive(bytes, { fileName: "motion.npz", ...options }), options);
}

/**
 * The same, with the frames unpacked on other threads, so that several files load side by side. It also reads SMPL
 * parameters, and `notes` then says what is lost.
 */
export async function readMotionNpzInBackground(
  bytes: Uint8Array,
  options: MotionNpzOptions,
): Promise<{ motion: Motion; notes: string[] }> {
  const archive = new NpzArchive(bytes, options);
  if (isSmpl(archive)) return readSmpl(archive, fileStem(archive.fileName));
  await archive.prepare(["positions", "quaternions"]);
  return { motion: motionOf(archive, options), notes: [] };
}

function motionOf(archive: NpzArchive, options: MotionNpzOptions): Motion {
  const floats = (values: ArrayLike<number>): Float32Array =>
    values instanceof Float32Array ? values : Float32Array.from(values);
  if (isSmpl(archive))
    throw archive.error("it holds SMPL parameters, as AMASS does. Read it with parseMotionFile or loadMotion");
  const names = archive.strings("bone_names");
  checkLimit(archive.limits, "nodes", names.length, archive.fileName);
  const positions = floats(archive.numbers("positions", [-1, names.length, 3]));
  const frameCount = positions.length / (3 * names.length) || 0;
  checkLimit(archive.limits, "frames", frameCount, archive.fileName);
  checkLimit(archive.limits, "poses", frameCount * names.length, archive.fileName);
  const rotations = floats(archive.numbers("quaternions", [frameCount, names.length, 4]));
  cleanFrames({ positions, rotations }, names, (frame, name) => {
    if (!options.onGap)
      throw archive.error(
        `"${name}" is NaN or infinite in frame ${frame}. Fill the gap, or cut the clip there`,
        "not-a-number",
      );
    options.onGap(frame);
  });
  const [framerate] = archive.numbers("framerate", []);
  const [name = ""] = archive.strings("name");
  const parents = archive.keys.includes("parent_indices")
    ? archive.numbers("parent_indices", [names.length])
    : archive.strings("parent_names");
  try {
    const hierarchy = Array.isArray(parents)
      ? Hierarchy.fromParentNames(names, parents)
      : new Hierarchy(names, parents);
    return new Motion({ name, hierarchy, framerate, positions, rotations });
  } catch (error) {
    throw error instanceof InputError ? archive.error(error.message.replace(/\.$/, "")) : error;
  }
}

/** Normalises the rotations, and holds the last good value of a joint that has none. `onGap` hears of each such frame once. */
function cleanFrames(
  { positions, rotations }: Pose,
  names: readonly string[],
  onGap: (frame: number, name: string) => void,
): void {
  let lastGap = -1;
  for (let index = 0; index < positions.length / 3; index++) {
    const x = rotations[4 * index];
    const y = rotations[4 * index + 1];
    const z = rotations[4 * index + 2];
    const w = rotations[4 * index + 3];
    const length = Math.sqrt(x * x + y * y + z * z + w * w);
    if (
      length > 0 &&
      Number.isFinite(length + positions[3 * index] + positions[3 * index + 1] + positions[3 * index + 2])
    ) {
      if (Math.abs(length - 1) > 1e-6) setQuatAt(rotations, index, [x / length, y / length, z / length, w / length]);
      continue;
    }
    const frame = Math.floor(index / names.length);
    if (frame > lastGap) onGap(frame, names[index % names.length]);
    lastGap = frame;
    setVec3At(positions, index, frame > 0 ? vec3At(positions, index - names.length) : v3());
    setQuatAt(rotations, index, frame > 0 ? quatAt(rotations, index - names.length) : q4());
  }
}

/** Writes a motion that ai4animationpy can load, with the clip's scale baked in. The layout has no rest pose. */
export function writeMotionNpz(motion: Motion): Uint8Array {
  const { hierarchy, frameCount, scale } = motion;
  const positions = scale === 1 ? motion.positions : motion.positions.map((value) => value * scale);
  return writeNpz({
    name: { shape: [], data: [motion.name] },
    framerate: { shape: [], data: Float64Array.of(motion.framerate) },
    positions: { shape: [frameCount, hierarchy.count, 3], data: positions },
    quaternions: { shape: [frameCount, hierarchy.count, 4], data: motion.rotations },
    bone_names: { shape: [hierarchy.count], data: hierarchy.names },
    parent_names: { shape: [hierarchy.count], data: hierarchy.parentNames },
    parent_indices: { shape: [hierarchy.count], data: Int32Array.from(hierarchy.parents) },
  });
}
