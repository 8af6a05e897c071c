import { createPose, localToWorld, poseView, setVec3At, v3, vec3, ZERO } from "@ai4anim/math";
import { ImportContext, quote } from "../common/context.js";
import { FrameValues } from "../common/frame-values.js";
import { withUniqueNames } from "../common/nodes.js";
import { parseNumber } from "../common/numbers.js";
import { fileStem, Lines, toSingleByteText } from "../common/text.js";
import { requireContent } from "../identify.js";
import type { ImportedClip, ImportedFile, ImportOptions } from "../imported.js";
import { ChannelTable } from "./channel-table.js";
import { withoutOffsetJoints } from "./offset-joints.js";
import { type BvhJoint, parseHierarchy } from "./parse-hierarchy.js";

/** A single pose has no rate of its own, and exporters often give it a frame time of zero. */
const POSE_FPS = 30;

/**
 * Reads a BVH file. Each joint's rotations multiply in the order of its own channels, and a position channel replaces
 * that part of the OFFSET. The rows that are there count, whatever the header says.
 */
export function readBvh(source: Uint8Array | string, options: ImportOptions = {}): ImportedFile {
  const context = new ImportContext(options, "motion.bvh", source.length);
  const lines = new Lines(toSingleByteText(source));
  requireContent(lines.bytes, "bvh", context.fileName);
  const all = parseHierarchy(context, lines);
  const joints = options.endSites === false ? withoutEndSites(all) : all;
  const parents = joints.map((joint) => joint.parent);
  const clip = readFrames(context, lines, joints);
  const rest = createPose(joints.length);
  for (const [joint, { offset = ZERO }] of joints.entries())
    setVec3At(rest.positions, joint, vec3.scale(v3(), offset, context.scale));
  localToWorld(rest, rest, parents);
  localToWorld(clip, clip, parents);
  return withoutOffsetJoints({
    format: "bvh",
    isInMetres: false,
    nodes: withUniqueNames(joints, context),
    rest,
    clips: clip.frameCount > 0 ? [clip] : [],
    meshes: [],
    warnings: context.warnings,
  });
}

/** A few files give End Sites channels, and then they stay, so that each value of a frame has its place. */
function withoutEndSites(joints: readonly BvhJoint[]): readonly BvhJoint[] {
  const kept = joints.filter(({ kind, channels = [] }) => kind !== "end" || channels.length > 0);
  const places = new Map(kept.map((joint, place) => [joint, place]));
  return kept.map((joint) => ({ ...joint, parent: places.get(joints[joint.parent]) ?? -1 }));
}

/** The MOTION section, with transforms relative to their parents. */
function readFrames(context: ImportContext, lines: Lines, joints: readonly BvhJoint[]): ImportedClip {
  const declared = readHeaderValue(context, lines, /^frames\s*:?\s*(.*)$/i, "Frames");
  const frameTime = readHeaderValue(context, lines, /^frame\s*time\s*:?\s*(.*)$/i, "Frame Time");
  const width = joints.reduce((count, joint) => count + (joint.channels?.length ?? 0), 0);
  // Room is made for the rows that are long enough to be real, never for what the header claims.
  let [rowCount, plausibleRows] = [0, 0];
  for (const ahead = lines.fork(); ahead.next(); rowCount++)
    plausibleRows += Number(ahead.end - ahead.start >= 2 * width - 1);
  const hasRate = frameTime > 1e-6;
  if (!hasRate && rowCount > 1)
    throw context.error("frame-time", `the frame time must be positive, not ${frameTime}.`, lines);
  context.claimPoses(plausibleRows, joints.length);

  const count = plausibleRows * joints.length;
  const pose = { positions: new Float32Array(3 * count), rotations: new Float32Array(4 * count) };
  const channels = new ChannelTable(joints, context.scale);
  const reader = new FrameValues(context, lines);
  const [row, values] = [new Float64Array(width), new Float64Array(width)];
  let frameCount = 0;
  for (; lines.next(); frameCount++) {
    const found = reader.scan(row);
    const mayBeCutOff =
      frameCount === rowCount - 1 &&
      (typeof found === "string" ? /^[-+.,\de]+$/i.test(found) && declared > rowCount : found < width);
    if (mayBeCutOff && frameCount > 0) break;
    if (mayBeCutOff && declared > 1)
      throw context.error("truncated", "the file is truncated within its first frame. Copy or export it again.", lines);
    if (typeof found === "string") throw reader.badWord(found);
    if (found !== width)
      throw context.error(
        "row-length",
        `frame ${frameCount} (from 0) has ${found} values where the hierarchy declares ${width} channels.`,
        lines,
      );
    reader.accept(row, values, frameCount);
    channels.write(pose, frameCount, values);
  }
  if (frameCount !== declared || frameCount < rowCount) {
    const ending = frameCount < rowCount ? ", then an incomplete one that is left out" : "";
    context.warn(
      "frame-count-mismatch",
      `the header declares ${declared} frames, and the file holds ${frameCount}${ending}.${frameCount < declared ? " It may be truncated." : ""}`,
    );
  }
  const gaps = reader.gaps.length > 0 ? { gaps: reader.gaps } : {};
  return {
    name: fileStem(context.fileName),
    fps: hasRate ? 1 / frameTime : POSE_FPS,
    frameCount,
    ...poseView(pose, 0, frameCount * joints.length),
    ...gaps,
  };
}

function readHeaderValue(context: ImportContext, lines: Lines, pattern: RegExp, label: string): number {
  const text = lines.next() ? lines.text() : undefined;
  const value = parseNumber(pattern.exec(text ?? "")?.[1]);
  if (!Number.isNaN(value)) return value;
  if (!lines.fork().next())
    throw context.error(
      "truncated",
      `the file is truncated: it ends before "${label}:". Copy or export it again.`,
      lines,
    );
  throw context.error("syntax", `expected "${label}:" and a number, but found ${quote(text)}.`, lines);
}
