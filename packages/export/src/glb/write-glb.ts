import type { Motion } from "@ai4anim/animation";
import { InputError, quatAt } from "@ai4anim/math";
import { listUnwritten } from "../body-meshes.js";
import {
  assembleScene,
  joinNotices,
  keptTakes,
  requireOneSkeleton,
  type SceneOptions,
  type Take,
  warnOfLoss,
  withFreeNames,
} from "../scene.js";
import { addAnimations } from "./add-animations.js";
import { buildDocument, IMAGE_TYPES } from "./build-document.js";
import type { GltfFile } from "./gltf-file.js";
import { keptSource, openSource } from "./open-source.js";
import { keepAnimations } from "./remove-animations.js";

/** What {@link writeGlb} stores beside the clips, and how closely. */
export interface GlbOptions extends SceneOptions {
  /** In metres: the furthest that leaving out keys may move any joint. Default 0.0005; 0 keeps every key. */
  tolerance?: number;
}

const DEFAULT_TOLERANCE = 0.0005;

/**
 * A binary glTF with a skinned body and one animation per clip. The clips must share a skeleton, in metres. If `source` is
 * a glTF, they are added to that very document, and all else in it stays as it is.
 */
export function writeGlb(clips: Motion | readonly Motion[], options: GlbOptions = {}): Promise<Uint8Array> {
  return writeTakesAsGlb(
    [clips].flat().map((motion) => ({ motion })),
    options,
  );
}

/** If the source's own document is kept, there need be no takes to add. */
export async function writeTakesAsGlb(takes: readonly Take[], options: GlbOptions): Promise<Uint8Array> {
  const { tolerance = DEFAULT_TOLERANCE, mesh = true } = options;
  if (!(tolerance >= 0)) throw new InputError("bad-argument", `The tolerance must be 0 or more, not ${tolerance}.`);
  const motion = takes.at(0)?.motion;
  const source = keptSource(options, motion?.hierarchy);
  if (motion || !source) requireOneSkeleton(takes, "A GLB");
  let file: GltfFile;
  if (source) {
    const opened = openSource(source, motion?.hierarchy, mesh);
    file = opened.file;
    keepAnimations(file, keptTakes(options));
    addAnimations(file, withFreeNames(takes, options), opened.targets, tolerance);
  } else file = await buildAnew(takes, options, tolerance);
  file.json.asset.copyright = joinNotices(options) || undefined;
  return file.toGlb();
}

async function buildAnew(given: readonly Take[], options: SceneOptions, tolerance: number): Promise<GltfFile> {
  const { takes, body } = assembleScene(given, options);
  warnOfLoss(
    options,
    listUnwritten(body, (_, mimeType) => IMAGE_TYPES.includes(mimeType)),
  );
  const { motion } = takes[0];
  const { file, meshes } = await buildDocument(motion, body);
  const { hierarchy, rest } = motion.skeleton;
  const joints = hierarchy.names.map((_, node) => ({ node, restRotation: quatAt(rest.rotations, node) }));
  const nodesShowing = (imported: number): number[] =>
    meshes.flatMap(({ node }, i) => (node === imported ? hierarchy.count + i : []));
  addAnimations(file, takes, { joints, nodesShowing }, tolerance);
  return file;
}
