import {
  createPose,
  DEGREE,
  localToWorld,
  type Pose,
  q4,
  quat,
  requirePositive,
  setQuatAt,
  setVec3At,
  v3,
  vec3,
  ZERO,
} from "@ai4anim/math";
import { fileStem, type ImportedFile, type ImportedNode, type ImportOptions, type ImportWarning } from "../imported.js";
import { parseFrames } from "./parse-frames.js";
import { type BvhJoint, parseHierarchy } from "./parse-hierarchy.js";
import { BvhText } from "./text.js";

const ROTATE_ABOUT = [quat.rotateX, quat.rotateY, quat.rotateZ];

/**
 * Reads a BVH file. Each joint's rotations multiply in the order of its own channels, and a position channel replaces
 * that part of the OFFSET. A file with no frames gives a skeleton and no clip.
 */
export function readBvh(source: Uint8Array | string, options: ImportOptions = {}): ImportedFile {
  const { fileName = "motion.bvh", scale = 1 } = options;
  requirePositive("The scale", scale);
  const text = new BvhText(source, fileName);
  const motionLine = text.lines.findIndex((line) => /^motion$/i.test(line));
  const joints = parseHierarchy(text, motionLine < 0 ? text.lines.length : motionLine);
  if (motionLine < 0) throw text.error("syntax", undefined, "there is no MOTION section. Is the file cut off?");
  const channelCount = joints.reduce((count, joint) => count + (joint.channels?.length ?? 0), 0);
  const { fps, frameCount, values, warnings } = parseFrames(text, motionLine, channelCount);

  const restJoints = joints.map((joint) => ({ ...joint, channels: [] }));
  const frames = worldPoses(joints, values, frameCount, scale);
  return {
    nodes: uniqueNodes(joints, fileName, warnings),
    rest: worldPoses(restJoints, values, 1, scale),
    clips: frameCount > 0 ? [{ name: fileStem(fileName), fps, frameCount, ...frames }] : [],
    warnings,
  };
}

function worldPoses(joints: readonly BvhJoint[], values: Float32Array, frameCount: number, scale: number): Pose {
  const pose = createPose(frameCount * joints.length);
  const [position, stretch, rotation] = [v3(), v3(), q4()];
  let cursor = 0;
  for (let index = 0; index < frameCount * joints.length; index++) {
    const { offset = ZERO, channels = [] } = joints[index % joints.length];
    const hasScale = channels.length === 9;
    vec3.copy(position, offset);
    quat.identity(rotation);
    for (const { kind, axis } of channels) {
      const value = values[cursor++];
      if (kind === "rotation") ROTATE_ABOUT[axis](rotation, rotation, value * DEGREE);
      else if (kind === "position") position[axis] = value;
      else stretch[axis] = value;
    }
    // Nine-channel files store the position relative to the offset, in units of the scale.
    if (hasScale) vec3.add(position, offset, vec3.multiply(position, position, stretch));
    setVec3At(pose.positions, index, vec3.scale(position, position, scale));
    setQuatAt(pose.rotations, index, rotation);
  }
  return localToWorld(
    pose,
    pose,
    joints.map((joint) => joint.parent),
  );
}

/** Numbers repeated names. Joints keep their names in preference to End Sites. */
function uniqueNodes(joints: readonly BvhJoint[], fileName: string, warnings: ImportWarning[]): ImportedNode[] {
  const jointNames = new Set(joints.filter((joint) => !joint.isEndSite).map((joint) => joint.name));
  const used = new Set<string>();
  return joints.map(({ name: written, parent, isEndSite }) => {
    let name = written;
    for (let n = 1; used.has(name) || (jointNames.has(name) && (isEndSite || n > 1)); n++) {
      name = isEndSite ? `${written}${n + 1}` : `${written}_${n}`;
    }
    used.add(name);
    if (name !== written && !isEndSite) {
      warnings.push({
        code: "repeated-name",
        message: `${fileName}: a second joint "${written}" is renamed "${name}".`,
      });
    }
    return { name, parent, isEndSite };
  });
}
