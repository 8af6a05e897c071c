import type { Motion } from "@ai4anim/animation";
import { angleBetween, boneVector, indices, mat4, quantile, quatAt, v3, vec3, vec3At } from "@ai4anim/math";
import type { GLTF } from "@gltf-transform/core";
import type { Take } from "../scene.js";
import type { GltfFile } from "./gltf-file.js";
import { type JointNode, NodeTree } from "./node-tree.js";
import { type KeyPath, thinKeys } from "./thin-keys.js";

interface Track {
  readonly node: number;
  readonly path: KeyPath;
  readonly values: Float32Array;
  /** The most that keys may be off by, in the track's own unit. */
  readonly allowed: number;
  readonly isAtRest: boolean;
}

/** How takes are put on a file's nodes. */
export interface Targets {
  readonly joints: readonly JointNode[];
  /** The file's nodes that show the meshes of an imported node. */
  nodesShowing(imported: number): readonly number[];
}

/** In metres. What moves nothing further than this is rounding. */
const STILL = 1e-5;
/** In metres: how far skin is taken to reach from a joint that has none below it. */
const SKIN = 0.1;
/** The error in a morph weight that counts as one metre. */
const WEIGHT_PER_METRE = 2;
const ACCESSOR_TYPES = { translation: "VEC3", rotation: "VEC4", weights: "SCALAR" } as const;

/**
 * Puts the takes before the file's own animations. A joint that stays at rest gets no keys, so that physics and other
 * layers keep it, unless another animation moves it and might leave it moved.
 */
export function addAnimations(file: GltfFile, takes: readonly Take[], targets: Targets, tolerance: number): void {
  const { json } = file;
  const { animations = [] } = json;
  const tree = new NodeTree(json.nodes);
  const tracks = takes.map(({ motion, morphs = [] }) => [
    ...jointTracks(tree, motion, targets.joints, tolerance),
    ...morphs.flatMap(({ node: imported, weights: values }) =>
      targets
        .nodesShowing(imported)
        .map(
          (node): Track => ({ node, path: "weights", values, allowed: WEIGHT_PER_METRE * tolerance, isAtRest: false }),
        ),
    ),
  ]);
  const idOf = ({ node, path }: { node?: number; path: string }): string => `${node} ${path}`;
  const moved = new Set([
    ...animations.flatMap(({ channels }) => channels.map(({ target }) => idOf(target))),
    ...tracks.flat().flatMap((track) => (track.isAtRest ? [] : idOf(track))),
  ]);
  const inputs = new Map<string, number>();
  const added = takes.map(({ motion }, take): GLTF.IAnimation => {
    const needed = tracks[take].filter((track) => moved.has(idOf(track)));
    // An animation needs a channel, which also gives it its length.
    const written = needed.length > 0 ? needed : tracks[take].slice(0, 1);
    const samplers = written.map(({ node, path, values, allowed }) => {
      if (json.nodes[node].matrix) Object.assign(json.nodes[node], tree.rest[node], { matrix: undefined });
      const keys = thinKeys({ times: Float32Array.from(motion.frameTimes()), values }, path, allowed);
      const id = keys.times.join();
      if (!inputs.has(id))
        inputs.set(id, file.addAccessor("SCALAR", keys.times, { min: [0], max: [keys.times[keys.times.length - 1]] }));
      return { input: inputs.get(id) as number, output: file.addAccessor(ACCESSOR_TYPES[path], keys.values) };
    });
    const channels = written.map(({ node, path }, sampler) => ({ sampler, target: { node, path } }));
    // glTF has no frame rate, and thinning the keys hides it.
    return { name: motion.name, channels, samplers, extras: { fps: motion.framerate } };
  });
  json.animations = [...added, ...animations];
}

/** The tolerance is shared by all tracks along the longest chain, since their errors add up. */
function jointTracks(tree: NodeTree, motion: Motion, joints: readonly JointNode[], tolerance: number): Track[] {
  const { parents, parentFirst } = motion.hierarchy;
  const reaches = reachesOf(motion);
  const frames = indices(motion.frameCount);
  const measured = tree.keysFor(motion, joints).map(({ translation, rotation }, joint) => {
    const { node } = joints[joint];
    const rest = tree.rest[node];
    const metresPerUnit = Math.max(...mat4.getScaling(v3(), tree.restWorlds[tree.parents[node]] ?? mat4.identity([])));
    const shift = quantile(
      frames.map((frame) => vec3.distance(vec3At(translation, frame), rest.translation)),
      1,
    );
    const turn = quantile(
      frames.map((frame) => angleBetween(quatAt(rotation, frame), rest.rotation)),
      1,
    );
    return [
      {
        node,
        path: "translation",
        values: translation,
        lever: metresPerUnit,
        isAtRest: shift * metresPerUnit <= STILL,
      },
      { node, path: "rotation", values: rotation, lever: reaches[joint], isAtRest: turn * reaches[joint] <= STILL },
    ] as const;
  });
  const counts: number[] = [];
  for (const joint of parentFirst)
    counts[joint] = (counts[parents[joint]] ?? 0) + measured[joint].filter(({ isAtRest }) => !isAtRest).length;
  const share = tolerance / Math.max(1, quantile(counts, 1));
  return measured.flat().map(({ lever, ...track }) => ({ ...track, allowed: share / lever }));
}

/** How far from each joint whatever hangs from it can be, in metres. */
function reachesOf(motion: Motion): number[] {
  const { parents, parentFirst, count } = motion.hierarchy;
  const reaches = parents.map(() => SKIN);
  for (const joint of parentFirst.toReversed()) {
    const parent = parents[joint];
    for (let base = 0; parent >= 0 && base < motion.frameCount * count; base += count)
      reaches[parent] = Math.max(
        reaches[parent],
        reaches[joint] + motion.scale * vec3.length(boneVector(motion, base + parent, base + joint)),
      );
  }
  return reaches;
}
