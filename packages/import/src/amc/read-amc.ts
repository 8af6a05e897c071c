import {
  compose,
  createPose,
  inverted,
  localToWorld,
  type Pose,
  poseView,
  rotated,
  setQuatAt,
  setVec3At,
  v3,
  vec3,
} from "@ai4anim/math";
import { ImportContext } from "../common/context.js";
import { fromEulerDegrees } from "../common/euler.js";
import { orderNodes, withUniqueNames } from "../common/nodes.js";
import { fileStem, Lines, toSingleByteText } from "../common/text.js";
import { requireContent } from "../identify.js";
import type { ImportedFile, ImportedNode, ImportOptions } from "../imported.js";
import { countFrames, parseAmc } from "./parse-amc.js";
import { type AsfSkeleton, parseAsf } from "./parse-asf.js";

const CMU_FPS = 120;

/** Reads an AMC motion with the ASF skeleton beside it. Each bone becomes a joint at its start, named after it. */
export async function readAmc(bytes: Uint8Array, options: ImportOptions = {}): Promise<ImportedFile> {
  const context = new ImportContext(options, "motion.amc", bytes.length);
  requireContent(bytes, "amc", context.fileName);
  const skeleton = await loadSkeleton(context);
  const { bones } = skeleton;
  const withChildren = new Set(bones.map((bone) => bone.parent));
  const nodes: ImportedNode[] = [
    ...bones.map(({ name, parent }): ImportedNode => ({ name, parent, kind: "joint" })),
    ...bones.flatMap(({ name }, bone): ImportedNode[] =>
      withChildren.has(bone) ? [] : [{ name: `${name}Site`, parent: bone, kind: "end" }],
    ),
  ];
  const parents = nodes.map((node) => node.parent);
  orderNodes(parents, context);

  const scale = skeleton.metresPerUnit * context.scale;
  const rest = createPose(nodes.length);
  for (const [node, parent] of parents.entries())
    setVec3At(rest.positions, node, vec3.scale(v3(), bones[parent]?.extent ?? skeleton.rootPosition, scale));
  const lines = new Lines(toSingleByteText(bytes));
  const room = countFrames(lines);
  context.claimSampledPoses(room, nodes.length);
  const frames = createPose(room * nodes.length);
  const { frameCount, gaps } = parseAmc(context, lines, skeleton, (frame, values, degreesPerUnit) => {
    const pose = poseView(frames, frame * nodes.length, nodes.length);
    pose.positions.set(rest.positions);
    writeFrame(pose, skeleton, values, scale, degreesPerUnit);
  });

  const pose = poseView(frames, 0, frameCount * nodes.length);
  const clip = {
    name: fileStem(context.fileName),
    fps: options.amcFps ?? CMU_FPS,
    frameCount,
    ...localToWorld(pose, pose, parents),
    ...(gaps.length > 0 && { gaps }),
  };
  return {
    format: "amc",
    isInMetres: true,
    nodes: withUniqueNames(nodes, context),
    rest: localToWorld(rest, rest, parents),
    clips: [clip],
    meshes: [],
    warnings: context.warnings,
  };
}

/** The skeleton of `02_01.amc` is `02_01.asf`, or else `02.asf`, or else the only ASF file in its folder. */
async function loadSkeleton(context: ImportContext): Promise<AsfSkeleton> {
  const stem = fileStem(context.fileName);
  const stems = [stem, ...[...stem.matchAll(/[-_ .]/g)].map(({ index }) => stem.slice(0, index)).reverse()];
  const listed = await context.options.siblings?.list?.();
  const candidates = (listed ?? [`${stems[1] ?? stem}.asf`]).filter((name) => /^[^.].*\.asf$/is.test(name));
  const named = stems.flatMap((wanted) =>
    candidates.filter((name) => fileStem(name).toLowerCase() === wanted.toLowerCase()),
  );
  const chosen = named[0] ?? (candidates.length === 1 ? candidates[0] : undefined);
  if (chosen === undefined) {
    const cause =
      candidates.length === 0
        ? "there is no ASF skeleton beside it"
        : "none of the ASF skeletons beside it has its name";
    throw context.error("missing-sibling", `${cause}. Put its skeleton in the same folder, as ${stems.at(-1)}.asf.`);
  }
  const bytes = await context.readSibling(chosen);
  const fileName = context.fileName.replace(/[^/\\]*$/, () => chosen);
  requireContent(bytes, "asf", fileName);
  return parseAsf(new ImportContext({ ...context.options, fileName }, fileName, bytes.length), bytes);
}

/** Fills in one frame relative to the parents, over the rest offsets. */
function writeFrame(
  pose: Pose,
  { bones }: AsfSkeleton,
  values: readonly Float64Array[],
  scale: number,
  degreesPerUnit: number,
): void {
  for (const [bone, { axes, channels, parent }] of bones.entries()) {
    const [angles, shift, order] = [v3(), v3(), [] as number[]];
    for (const [i, [kind, letter]] of channels.entries()) {
      const axis = "xyz".indexOf(letter);
      if (kind === "t") shift[axis] = values[bone][i] * scale;
      if (kind !== "r") continue;
      angles[axis] = values[bone][i] * degreesPerUnit;
      order.push(axis);
    }
    setQuatAt(pose.rotations, bone, compose(compose(axes, fromEulerDegrees(angles, order)), inverted(axes)));
    if (!channels.some((channel) => channel.startsWith("t"))) continue;
    setVec3At(
      pose.positions,
      bone,
      parent < 0 ? shift : vec3.scaleAndAdd(v3(), rotated(shift, axes), bones[parent].extent, scale),
    );
  }
}
