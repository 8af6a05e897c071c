import { indices, type mat4 } from "@ai4anim/math";
import { ImportContext } from "../common/context.js";
import { orderNodes, withUniqueNames } from "../common/nodes.js";
import { recordPoses } from "../common/record-poses.js";
import { decodeText, fileStem } from "../common/text.js";
import { requireContent } from "../identify.js";
import type { ImportedClip, ImportedFile, ImportedNode, ImportOptions } from "../imported.js";
import { playTake } from "./layers.js";
import { readMeshes } from "./meshes.js";
import { type FbxObject, ObjectGraph } from "./objects.js";
import { parseAsciiFbx } from "./parse-ascii.js";
import { parseBinaryFbx } from "./parse-binary.js";
import { CurveReader } from "./read-curves.js";
import type { FbxDocument } from "./record.js";
import { readSettings } from "./settings.js";
import { playShapes } from "./shapes.js";
import { readTakes } from "./takes.js";
import { Textures } from "./textures.js";
import { timingOf, warnOfUnplayedKeys } from "./timing.js";
import { NodeTransform, worldMatricesOf } from "./transforms.js";
import { listUnread } from "./unread.js";

const OLDEST_VERSION = 6000;

/** Reads a binary or ASCII FBX file, into metres with +Y up. Each take that moves a node becomes a clip. Constraints are not solved. */
export async function readFbx(bytes: Uint8Array, options: ImportOptions = {}): Promise<ImportedFile> {
  const context = new ImportContext(options, "scene.fbx", bytes.length);
  const document = parse(context, bytes);
  const settings = readSettings(context, document);
  const graph = new ObjectGraph(document);
  const models = graph.all("Model");
  const indexOf = new Map(models.map((model, node) => [model, node]));
  const nodes = withUniqueNames(
    models.map((model) => describeNode(model, indexOf)),
    context,
  );
  const parents = nodes.map((node) => node.parent);
  const order = orderNodes(parents, context);
  const transforms = models.map((model) => new NodeTransform(model));
  const worldsFor = worldMatricesOf(transforms, parents, order, settings);

  const rest = recordPoses(context, nodes, 1, () => worldsFor(transforms.map((transform) => transform.values)));
  const clips: ImportedClip[] = [];
  for (const take of readTakes(document, graph, new CurveReader(context, settings.ticksPerSecond))) {
    const timing = timingOf(take, settings, options.fps);
    if (!timing) continue;
    const { start, stop, fps, frameCount } = timing;
    const name = take.name || fileStem(context.fileName);
    if (graph.all("AnimationStack").length <= 1) warnOfUnplayedKeys(context, name, timing);
    context.claimSampledPoses(frameCount, nodes.length);
    const valuesAt = playTake(take, transforms, indexOf);
    const times = indices(frameCount).map((frame) => Math.min(start + frame / fps, stop));
    const worldAt = (frame: number): readonly mat4[] => worldsFor(valuesAt(times[frame]));
    const morphs = options.meshes === false ? undefined : playShapes(context, models, take, times);
    clips.push({ name, fps, frameCount, morphs, ...recordPoses(context, nodes, frameCount, worldAt) });
  }
  const file = { format: "fbx", isInMetres: true, nodes, rest, clips, meshes: [], warnings: context.warnings } as const;
  if (options.meshes === false) return file;
  const textures = await Textures.load(context, graph);
  const meshes = readMeshes(context, { textures, indexOf, transforms, metresPerUnit: settings.metresPerUnit });
  return { ...file, meshes, unread: listUnread(graph, textures) };
}

function parse(context: ImportContext, bytes: Uint8Array): FbxDocument {
  requireContent(bytes, "fbx", context.fileName);
  const isBinary = decodeText(bytes.subarray(0, 7)) === "Kaydara";
  const document = (isBinary ? parseBinaryFbx : parseAsciiFbx)(context, bytes);
  const { version, root } = document;
  if (version < OLDEST_VERSION)
    throw context.error(
      "old-version",
      `FBX version ${version} is too old to read. Export it as version 6100 or later.`,
    );
  // Text that is cut between two blocks still parses, so the blocks that every file has are looked for.
  const missing = ["Objects", "Connections"].find((name) => !root.child(name));
  if (missing)
    throw context.error(
      "truncated",
      `it has no ${missing} block, so the file is truncated or is no FBX scene.`,
      root.children.at(-1)?.place,
    );
  return document;
}

function describeNode(model: FbxObject, indexOf: ReadonlyMap<FbxObject, number>): ImportedNode {
  const parent = model.targets.findLast(({ object, property }) => indexOf.has(object) && !property)?.object;
  const isJoint =
    /^(Limb|LimbNode|Root)$/.test(model.subtype) || model.targets.some(({ object }) => object.subtype === "Cluster");
  return {
    name: model.name || `#${indexOf.get(model)}`,
    parent: parent ? (indexOf.get(parent) as number) : -1,
    kind: isJoint ? "joint" : "object",
  };
}
