import { InputError, mat4, messageOf, q4, quat } from "@ai4anim/math";
import type { Animation, GLTF, Node } from "@gltf-transform/core";
import { ImportContext } from "../common/context.js";
import { inferFrameRate } from "../common/frame-rate.js";
import { orderNodes, withUniqueNames } from "../common/nodes.js";
import { recordPoses } from "../common/record-poses.js";
import { fileStem } from "../common/text.js";
import { requireContent } from "../identify.js";
import type { ImportedClip, ImportedFile, ImportedNode, ImportOptions } from "../imported.js";
import { floatsOf } from "./accessors.js";
import { Channel } from "./channels.js";
import { checkSizes } from "./check-sizes.js";
import { loadResources, openContainer } from "./container.js";
import { readHumanoidBones } from "./humanoid-bones.js";
import { readMeshes } from "./meshes.js";
import { readMorphs } from "./morphs.js";
import { readDocument } from "./read-document.js";
import { nodesInScene } from "./scene.js";
import { listUnread } from "./unread.js";

/** Reads a .gltf, .glb or .vrm file. Every animation becomes a clip, in file order, from time 0 to its last key. */
export async function readGltf(bytes: Uint8Array, options: ImportOptions = {}): Promise<ImportedFile> {
  const context = new ImportContext(options, "scene.glb", bytes.length);
  requireContent(bytes, "gltf", context.fileName);
  try {
    return await read(context, bytes);
  } catch (error) {
    // glTF-Transform trusts its input, so JSON of the wrong form surfaces as any kind of error.
    throw error instanceof InputError
      ? error
      : context.error("syntax", `it is no valid glTF file (${messageOf(error)}).`);
  }
}

async function read(context: ImportContext, bytes: Uint8Array): Promise<ImportedFile> {
  const source = openContainer(context, bytes);
  // Decoding writes to the textures, and so gets no share of those that are kept.
  const json =
    context.options.meshes === false ? undefined : { ...source.json, textures: structuredClone(source.json.textures) };
  const shown = nodesInScene(context, source.json);
  const nodes = describeNodes(context, source.json, shown);
  const order = orderNodes(
    nodes.map((node) => node.parent),
    context,
  );
  await loadResources(context, source);
  checkSizes(context, source);
  const root = (await readDocument(source)).getRoot();
  const sceneNodes = root.listNodes();
  const indexOf = new Map(sceneNodes.map((node, index) => [node, index]));

  const worldsAt = (channels: readonly Channel[], time: number): mat4[] => {
    const locals = sceneNodes.map((node) => ({
      translation: node.getTranslation() as number[],
      rotation: quat.normalize(q4(), node.getRotation()) as number[],
      scale: node.getScale() as number[],
    }));
    for (const channel of channels) locals[channel.node][channel.path] = channel.at(time);
    const animated = new Set(channels.map((channel) => channel.node));
    const worlds: mat4[] = new Array(nodes.length);
    for (const node of order) {
      // A node's matrix is taken as written, since one with no scale on an axis cannot be split up.
      const local =
        (!animated.has(node) && source.json.nodes?.[node].matrix) ||
        mat4.fromRotationTranslationScale([], locals[node].rotation, locals[node].translation, locals[node].scale);
      worlds[node] = nodes[node].parent < 0 ? local : mat4.multiply([], worlds[nodes[node].parent], local);
    }
    return worlds;
  };

  const takes = root.listAnimations().map((animation) => planTake(context, animation, indexOf));
  const clips = takes.map(
    ({ name, channels, fps, frameCount }, index): ImportedClip => ({
      name: name || (takes.length > 1 ? `#${index}` : fileStem(context.fileName)),
      fps,
      frameCount,
      ...recordPoses(context, nodes, frameCount, (frame) => worldsAt(channels, frame / fps)),
      ...(json && { morphs: readMorphs(context, root.listAnimations()[index], indexOf, takes[index]) }),
    }),
  );
  const rest = recordPoses(context, nodes, 1, () => worldsAt([], 0));
  const contents = json
    ? {
        meshes: readMeshes(context, indexOf, shown),
        unread: listUnread(json),
        document: {
          json,
          resources: source.resources,
          scale: context.scale,
          inverseBindMatrices: root.listSkins().map((skin) => floatsOf(skin.getInverseBindMatrices())),
        },
      }
    : { meshes: [] };
  return { format: "gltf", isInMetres: true, nodes, rest, clips, ...contents, warnings: context.warnings };
}

/** A node with no name, or with one that is repeated in the scene, is called `#` and its index. */
function describeNodes(context: ImportContext, json: GLTF.IGLTF, shown: ReadonlySet<number>): ImportedNode[] {
  const { nodes = [], skins = [] } = json;
  context.check("nodes", nodes.length);
  const parents = new Map(nodes.flatMap(({ children = [] }, parent) => children.map((child) => [child, parent])));
  const joints = new Set(skins.flatMap((skin) => skin.joints));
  const bones = readHumanoidBones(json);
  const uses = new Map<string | undefined, number>();
  for (const { name } of nodes.filter((_, index) => shown.has(index))) uses.set(name, (uses.get(name) ?? 0) + 1);
  const described = nodes.map(
    ({ name }, index): ImportedNode => ({
      name: name && (uses.get(name) ?? 0) === Number(shown.has(index)) ? `${name}` : `#${index}`,
      parent: parents.get(index) ?? -1,
      kind: joints.has(index) || bones.has(index) ? "joint" : "object",
      ...(shown.has(index) ? {} : { isOutsideScene: true }),
    }),
  );
  return withUniqueNames(described, context).map((node, index) => {
    const { name } = nodes[index];
    return {
      ...node,
      ...(name && shown.has(index) && uses.get(name) !== 1 && { repeatedName: `${name}` }),
      ...(bones.has(index) && { humanoidBone: bones.get(index) }),
    };
  });
}

function planTake(
  context: ImportContext,
  animation: Animation,
  indexOf: ReadonlyMap<Node, number>,
): { name: string; channels: Channel[]; fps: number; frameCount: number } {
  const channels = animation.listChannels().flatMap((source) => {
    const [node, path] = [indexOf.get(source.getTargetNode() as Node), source.getTargetPath()];
    return node !== undefined && (path === "translation" || path === "rotation" || path === "scale")
      ? [new Channel(context, source, node, path)]
      : [];
  });
  const duration = animation
    .listSamplers()
    .reduce((last, sampler) => Math.max(last, sampler.getInput()?.getMax([0])[0] ?? 0), 0);
  // glTF has no frame rate, but our own files note theirs.
  const noted = animation.getExtras().fps;
  const fps =
    context.options.fps ??
    (typeof noted === "number" && noted > 0 ? noted : inferFrameRate(channels.map((channel) => channel.times)));
  const frameCount = Math.ceil(duration * fps * (1 - 2e-7) - 0.02) + 1;
  context.claimSampledPoses(frameCount, indexOf.size);
  return { name: animation.getName(), channels, fps, frameCount };
}
