import type { Motion, SkinnedBody } from "@ai4anim/animation";
import { createMannequin } from "@ai4anim/animation/mannequin";
import { InputError, requireLength, vec3At, worldToLocal } from "@ai4anim/math";
import { Document, Logger, Node, WebIO } from "@gltf-transform/core";
import { scaledRest } from "../local-frames.js";
import { addAnimation, unitQuat } from "./add-animation.js";
import { addBody, freeName } from "./add-body.js";
import { removeRedundantKeys } from "./remove-redundant-keys.js";

/** What {@link writeGlb} stores beside the clips. */
export interface GlbOptions {
  /** Default: a mannequin made for the skeleton. */
  body?: SkinnedBody;
  /** Stored as the file's copyright notice. */
  copyright?: string;
}

/** A binary glTF with a skinned body and one animation per clip. The clips must share a skeleton, in metres. */
export async function writeGlb(clips: Motion | readonly Motion[], options: GlbOptions = {}): Promise<Uint8Array> {
  const motions = [clips].flat();
  const [first] = motions;
  const describe = ({ hierarchy }: Motion): string => JSON.stringify([hierarchy.names, hierarchy.parents]);
  if (!first || motions.some((motion) => describe(motion) !== describe(first))) {
    throw new InputError("bad-motion", "A GLB needs one or more clips, all on the same skeleton.");
  }
  const { hierarchy } = first;
  const document = new Document().setLogger(new Logger(Logger.Verbosity.SILENT));
  Object.assign(document.getRoot().getAsset(), { generator: "ai4anim", copyright: options.copyright || undefined });

  const rest = worldToLocal(scaledRest(first), scaledRest(first), hierarchy.parents);
  const joints = hierarchy.names.map((name, joint) =>
    document
      .createNode(name)
      .setTranslation(vec3At(rest.positions, joint))
      .setRotation(unitQuat(rest.rotations, joint)),
  );
  for (const motion of motions) addAnimation(document, motion, joints);
  const scene = document.createScene();
  document.getRoot().setDefaultScene(scene);
  // A skin's joints need a common ancestor.
  const roots = joints.filter((_, joint) => hierarchy.isRoot(joint));
  const top = roots.length > 1 ? document.createNode(freeName("Armature", new Set(hierarchy.names))) : scene;
  for (const [joint, parent] of hierarchy.parents.entries()) (joints[parent] ?? top).addChild(joints[joint]);
  if (top instanceof Node) scene.addChild(top);

  const body = options.body ?? createMannequin(first);
  for (const part of body.parts)
    requireLength(`The bind pose of "${part.name}"`, part.inverseBindMatrices, 16 * hierarchy.count);
  for (const node of addBody(document, body, joints)) scene.addChild(node);

  await removeRedundantKeys(document);
  return new WebIO().writeBinary(document);
}
