import {
  bodyFromImport,
  Hierarchy,
  Motion,
  motionsFromImport,
  type Skeleton,
  type SkinnedBody,
} from "@ai4anim/animation";
import { jointsOfNodes } from "@ai4anim/animation/internal";
import { createMannequin } from "@ai4anim/animation/mannequin";
import type { ImportedFile, ImportedPose, MorphTrack } from "@ai4anim/import";
import { InputError, requireLength } from "@ai4anim/math";
import { onSkeleton } from "./on-skeleton.js";

/** What a GLB or FBX holds beside the clips. */
export interface SceneOptions {
  /** The imported file, read with its meshes, whose skeleton the clips are on. Its meshes and its own takes are written too. */
  source?: ImportedFile;
  /** The names of the source's takes to keep, after the clips. Default: all, or none without a mesh. */
  sourceTakes?: readonly string[];
  /** Default: the source's meshes, or a mannequin made for the skeleton. */
  body?: SkinnedBody;
  /** False writes only the skeleton and the animation. */
  mesh?: boolean;
  /** Stored as the file's copyright notice, after the source's own. */
  copyright?: string;
  /** Is told of whatever the source has that the file does not get, in a sentence. */
  onWarning?: (message: string) => void;
}

/** A clip, with what the meshes do in each of its frames. */
export interface Take {
  readonly motion: Motion;
  readonly morphs?: readonly MorphTrack[];
}

/** What is written, where a file is built anew. */
export interface Scene {
  readonly takes: readonly Take[];
  readonly body: SkinnedBody | undefined;
  readonly copyright: string;
}

export function requireOneSkeleton(takes: readonly Take[], format: string): void {
  const skeletons = new Set(
    takes.map(({ motion: { hierarchy } }) => JSON.stringify([hierarchy.names, hierarchy.parents])),
  );
  if (skeletons.size !== 1)
    throw new InputError("bad-motion", `${format} needs one or more clips, all on the same skeleton.`);
}

/** The indices of the source's takes that are kept. */
export function keptTakes({ source, sourceTakes, mesh = true }: SceneOptions): number[] {
  return (source?.clips ?? []).flatMap(({ name }, index) => ((sourceTakes?.includes(name) ?? mesh) ? index : []));
}

/** The takes, under names that neither a kept take of the source nor an earlier one of them has. */
export function withFreeNames(takes: readonly Take[], options: SceneOptions): Take[] {
  const own = new Set(keptTakes(options).map((index) => options.source?.clips[index].name ?? ""));
  const taken = new Set(own);
  return takes.map((take) => {
    const wanted = take.motion.name || "Animation";
    const name = freeName(wanted, taken);
    if (own.has(wanted)) options.onWarning?.(`it has a take "${wanted}" already, so the new one is named "${name}".`);
    return { ...take, motion: Object.assign(new Motion({ ...take.motion, name }), { scale: take.motion.scale }) };
  });
}

/** Takes a name that nothing else has, since readers find joints and takes by name. */
export function freeName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let n = 1; taken.has(name); n++) name = `${wanted}_${n}`;
  taken.add(name);
  return name;
}

export function joinNotices({ source, copyright }: SceneOptions): string {
  const own = (source?.document?.json as { asset: { copyright?: string } } | undefined)?.asset.copyright;
  return [own, own?.includes(copyright ?? "") ? "" : copyright].filter(Boolean).join("\n");
}

export function warnOfLoss({ onWarning }: SceneOptions, lost: readonly string[]): void {
  const LISTED = 12;
  const all = [...new Set(lost)];
  const more = all.length > LISTED ? `, and ${all.length - LISTED} more` : "";
  if (all.length > 0) onWarning?.(`left out: ${all.slice(0, LISTED).join(", ")}${more}.`);
}

/** Gathers the body and the takes on the clips' skeleton, and warns of what that leaves out. */
export function assembleScene(given: readonly Take[], options: SceneOptions): Scene {
  const { source, mesh = true } = options;
  const { motion } = given[0];
  const own = mesh && !options.body && source ? bodyFromImport(source, motion.skeleton) : undefined;
  const body = mesh ? (options.body ?? own ?? createMannequin(motion)) : undefined;
  for (const part of body?.parts ?? [])
    requireLength(`The bind pose of "${part.name}"`, part.inverseBindMatrices, 16 * motion.hierarchy.count);
  const takes = [
    ...withFreeNames(given, options),
    ...(source ? sourceTakesOn(motion.skeleton, source, keptTakes(options)) : []),
  ];
  if (source && mesh && !options.body) {
    const scenery = source.meshes.filter(({ node }) => !own?.parts.some((part) => part.node === node));
    const scaled = own
      ? source.clips.filter(
          (clip, index) =>
            keptTakes(options).includes(index) && changesScale(clip, source.clips[0], source.nodes.length),
        )
      : [];
    warnOfLoss(options, [
      ...scenery.map(({ name }) => `the mesh "${name}", which hangs from no joint`),
      ...scaled.map(({ name }) => `the animated scale of "${name}"`),
      ...(source.unread ?? []),
    ]);
  }
  return { takes, body, copyright: joinNotices(options) };
}

/** Whether a clip scales any node otherwise than the first frame of `bound` does. */
export function changesScale({ stretches }: ImportedPose, bound: ImportedPose, nodeCount: number): boolean {
  const boundAt = (i: number): number => bound.stretches?.[i % (9 * nodeCount)] ?? Number((i % 9) % 4 === 0);
  return stretches?.some((value, i) => Math.abs(value - boundAt(i)) > 0.01 * Math.abs(boundAt(i - (i % 9)))) ?? false;
}

function sourceTakesOn(skeleton: Skeleton, source: ImportedFile, kept: readonly number[]): Take[] {
  const motions = kept.length > 0 ? motionsFromImport(source, { nodes: "all" }) : [];
  const joints = jointsOfNodes(source, skeleton.hierarchy);
  const taken = new Set(skeleton.hierarchy.names);
  const names = source.nodes.map(({ name }, node) => skeleton.hierarchy.names[joints[node]] ?? freeName(name, taken));
  const hierarchy = new Hierarchy(
    names,
    source.nodes.map(({ parent }) => parent),
  );
  return kept.map((index) => ({
    motion: onSkeleton(new Motion({ ...motions[index], hierarchy }), skeleton),
    morphs: source.clips[index].morphs,
  }));
}
