import type { Motion } from "@ai4anim/animation";
import { createMannequin, inverseBindMatrices, type SkinnedBody } from "@ai4anim/animation/mannequin";
import { indices, type Pose, quat, quatAt, vec3At, worldToLocal } from "@ai4anim/math";
import { type Accessor, Document, type GLTF, type Node, type TypedArray, WebIO } from "@gltf-transform/core";
import { localFrames, scaledRest } from "./local-frames.js";

export interface GlbOptions {
  /** Default: a mannequin made for the clip's skeleton. */
  body?: SkinnedBody;
  /** Stored as the file's copyright notice. */
  copyright?: string;
}

type AddAccessor = (type: GLTF.AccessorType, values: ArrayBufferView) => Accessor;

/** The clip, which must be in metres, as a binary glTF with a skinned body and one animation. */
export async function writeGlb(motion: Motion, options: GlbOptions = {}): Promise<Uint8Array> {
  const { hierarchy } = motion;
  const frames = localFrames(motion);
  const rest = scaledRest(motion);
  const body = options.body ?? createMannequin({ hierarchy, rest });
  const document = new Document();
  Object.assign(document.getRoot().getAsset(), { generator: "ai4anim", copyright: options.copyright || undefined });
  const buffer = document.createBuffer();
  const addAccessor: AddAccessor = (type, values) =>
    document
      .createAccessor()
      .setType(type)
      .setArray(values as TypedArray)
      .setBuffer(buffer);

  const localRest = worldToLocal(rest, scaledRest(motion), hierarchy.parents);
  const joints = hierarchy.names.map((name, joint) =>
    document
      .createNode(name)
      .setTranslation(vec3At(localRest.positions, joint))
      .setRotation(unitQuat(localRest, joint)),
  );
  // One node above all roots, since a skin's joints need a common ancestor.
  const armature = document.createNode("Armature");
  for (const [joint, parent] of hierarchy.parents.entries()) (joints[parent] ?? armature).addChild(joints[joint]);
  const scene = document
    .createScene()
    .addChild(armature)
    .addChild(createBodyNode(document, body, joints, addAccessor));
  document.getRoot().setDefaultScene(scene);
  addAnimation(document, motion, frames, joints, addAccessor);
  return new WebIO().writeBinary(document);
}

function createBodyNode(document: Document, body: SkinnedBody, joints: Node[], addAccessor: AddAccessor): Node {
  const mesh = document.createMesh("Body");
  for (const part of body.parts) {
    const material = document
      .createMaterial(part.name)
      .setBaseColorFactor([...part.color, 1])
      .setMetallicFactor(0)
      .setRoughnessFactor(0.55);
    const fitsShortIndices = part.positions.length / 3 < 0xffff;
    mesh.addPrimitive(
      document
        .createPrimitive()
        .setMaterial(material)
        .setIndices(addAccessor("SCALAR", fitsShortIndices ? Uint16Array.from(part.indices) : part.indices))
        .setAttribute("POSITION", addAccessor("VEC3", part.positions))
        .setAttribute("NORMAL", addAccessor("VEC3", part.normals))
        .setAttribute("JOINTS_0", addAccessor("VEC4", part.joints))
        .setAttribute("WEIGHTS_0", addAccessor("VEC4", part.weights)),
    );
  }
  // Inversion leaves rounding errors in the last row, which glTF wants exact.
  const matrices = inverseBindMatrices(body.bindPose).map((value, i) => (i % 4 === 3 ? Number(i % 16 === 15) : value));
  const skin = document.createSkin().setInverseBindMatrices(addAccessor("MAT4", matrices));
  for (const joint of joints) skin.addJoint(joint);
  return document.createNode("Body").setMesh(mesh).setSkin(skin);
}

function addAnimation(
  document: Document,
  motion: Motion,
  frames: Pose,
  joints: Node[],
  addAccessor: AddAccessor,
): void {
  const animation = document.createAnimation(motion.name || "Animation");
  const times = addAccessor("SCALAR", Float32Array.from(motion.frameTimes()));
  const addChannel = (node: Node, path: "translation" | "rotation", keys: number[][]): void => {
    const values = addAccessor(path === "rotation" ? "VEC4" : "VEC3", Float32Array.from(keys.flat()));
    const sampler = document.createAnimationSampler().setInput(times).setOutput(values).setInterpolation("LINEAR");
    animation
      .addSampler(sampler)
      .addChannel(document.createAnimationChannel().setTargetNode(node).setTargetPath(path).setSampler(sampler));
  };
  for (const [joint, node] of joints.entries()) {
    const items = indices(motion.frameCount).map((frame) => frame * joints.length + joint);
    const translations = items.map((item) => vec3At(frames.positions, item));
    const restOffset = node.getTranslation();
    if (translations.some((key) => key.some((value, axis) => Math.abs(value - restOffset[axis]) > 1e-4)))
      addChannel(node, "translation", translations);
    const rotations = items.map((item) => unitQuat(frames, item));
    // q and -q are one rotation, but players that blend component-wise would spin between them.
    for (const [i, key] of rotations.entries())
      if (i > 0 && quat.dot(key, rotations[i - 1]) < 0) quat.scale(key, key, -1);
    addChannel(node, "rotation", rotations);
  }
}

function unitQuat(pose: Pose, index: number): ReturnType<typeof quatAt> {
  const rotation = quatAt(pose.rotations, index);
  quat.normalize(rotation, rotation);
  return rotation;
}
