import type { Pose } from "@ai4anim/math";
import type { ImportLimits } from "./limits.js";

/** The kind of file that was read. */
export type ImportFormat = "bvh" | "fbx" | "gltf" | "amc";

/** A joint, an End Site or any other object of the scene. */
export interface ImportedNode {
  /** Unique within the file. */
  readonly name: string;
  /** Index into the nodes, -1 for a root. */
  readonly parent: number;
  /** An "end" only marks where a bone ends, as a BVH End Site does. An "object" is a mesh, group, camera or the like. */
  readonly kind: "joint" | "end" | "object";
  /** True for what lies outside a glTF's default scene, and so is no part of its character. */
  readonly isOutsideScene?: boolean;
  /** Its name in a glTF that gives several nodes that name. */
  readonly repeatedName?: string;
  /** What a VRM's table of humanoid bones calls it, such as "leftHand". */
  readonly humanoidBone?: string;
}

/** World transforms of every node: [frame][node]. */
export interface ImportedPose extends Pose {
  /**
   * Scale, shear and mirroring, as a 3x3 matrix each, such that world matrix = translation · rotation · stretch.
   * Absent where no node has any.
   */
  readonly stretches?: Float32Array;
}

/** One take, baked to world space at a steady rate. */
export interface ImportedClip extends ImportedPose {
  /** The take's name, or the file's stem in formats that have no takes. */
  readonly name: string;
  readonly fps: number;
  readonly frameCount: number;
  /** Frames in which a value was not a number, and the one before it is held. Only with `gaps: "hold"`. */
  readonly gaps?: readonly number[];
  /** Only if meshes were read. */
  readonly morphs?: readonly MorphTrack[];
}

/** The weights of all morph targets of one node's meshes: [frame][target]. */
export interface MorphTrack {
  readonly node: number;
  readonly weights: Float32Array;
}

/** An image, still encoded. */
export interface ImportedTexture {
  readonly mimeType: string;
  readonly bytes: Uint8Array;
}

/** The look of a mesh, in glTF's terms. */
export interface ImportedMaterial {
  readonly name: string;
  /** Linear RGBA, which multiplies the texture. */
  readonly color: readonly [number, number, number, number];
  /** The base colour image. */
  readonly texture?: ImportedTexture;
  /** Whether alpha is ignored (the default), cuts out what is below `alphaCutoff`, or blends. */
  readonly alphaMode?: "OPAQUE" | "MASK" | "BLEND";
  /** Default 0.5. */
  readonly alphaCutoff?: number;
  /** Whether the backs of triangles show. Default false. */
  readonly doubleSided?: boolean;
  /** From 0 to 1, where the file states them. */
  readonly metallic?: number;
  readonly roughness?: number;
  /** Linear RGB, which multiplies its texture. Default: black. */
  readonly emissive?: readonly [number, number, number];
  readonly emissiveTexture?: ImportedTexture;
  readonly normalTexture?: ImportedTexture;
  readonly occlusionTexture?: ImportedTexture;
  readonly metallicRoughnessTexture?: ImportedTexture;
}

/** A blend shape. */
export interface ImportedMorphTarget {
  readonly name: string;
  /** How far each vertex moves at a weight of 1. */
  readonly offsets: Float32Array;
  /** With no animation applied. */
  readonly weight: number;
}

/** Which nodes move each vertex. A vertex's world position is Σ weight · world matrix · inverse bind matrix · position. */
export interface ImportedSkin {
  readonly nodes: readonly number[];
  /** A 4x4 matrix for each of `nodes`. */
  readonly inverseBindMatrices: Float32Array;
  /** Slots per vertex. All of a file's weights are kept, so it can be above 4. */
  readonly influences: number;
  /** Indices into `nodes`. */
  readonly joints: Uint32Array;
  /** Each vertex's weights sum to 1. */
  readonly weights: Float32Array;
}

/** Triangles of one material. */
export interface ImportedMesh {
  readonly name: string;
  /** The node that shows it. */
  readonly node?: number;
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  /** With the origin at the image's top left, as in glTF. */
  readonly uvs?: Float32Array;
  /** Linear RGBA per vertex, which multiplies the material's colour. */
  readonly colors?: Float32Array;
  /** They are not applied to `positions`. */
  readonly morphTargets?: readonly ImportedMorphTarget[];
  readonly indices: Uint32Array;
  readonly material: ImportedMaterial;
  /** False for a rigid mesh, whose skin has just the node that it hangs from. */
  readonly isSkinned: boolean;
  readonly skin: ImportedSkin;
}

/** Something odd in a file that did not stop the import. */
export interface ImportWarning {
  readonly code: string;
  readonly message: string;
}

/** All that was found in a file, as plain data. */
export interface ImportedFile {
  readonly format: ImportFormat;
  /** Whether the file states its units and axes, and so has been put in metres with +Y up. A BVH does not. */
  readonly isInMetres: boolean;
  readonly nodes: readonly ImportedNode[];
  /** With no animation applied. */
  readonly rest: ImportedPose;
  readonly clips: readonly ImportedClip[];
  readonly meshes: readonly ImportedMesh[];
  readonly warnings: readonly ImportWarning[];
  /** What else the file holds, such as `the camera "Main"`, so that a writer can say what it leaves out. Only if meshes were read. */
  readonly unread?: readonly string[];
  /** Lets a glTF be written back whole. Only if meshes were read. */
  readonly document?: ImportedDocument;
}

/** A glTF as it was written. */
export interface ImportedDocument {
  readonly json: object;
  /** Its buffers and images, by URI. */
  readonly resources: Readonly<Record<string, Uint8Array>>;
  /** For each skin, decoded. */
  readonly inverseBindMatrices: readonly Float32Array[];
  /** The `scale` that it was read with. */
  readonly scale: number;
}

/** The files that one refers to: a glTF's buffers and images, or an AMC's skeleton. */
export interface Siblings {
  /** `path` is relative to the file's folder. Rejects if there is no such file, or if it may not be read. */
  read(path: string): Promise<Uint8Array>;
  /** The names of the files in that folder. */
  list?(): Promise<string[]>;
}

/** What every reader takes. */
export interface ImportOptions {
  /** Names the file in errors, and its stem names a clip that has no name. */
  fileName?: string;
  /** Multiplies all translations: 0.01 turns a BVH in centimetres into metres. Default 1. */
  scale?: number;
  /** The rate at which FBX and glTF curves are sampled. Default: the file's own. BVH and AMC keep their frames. */
  fps?: number;
  /** The rate that an AMC file was recorded at, which it does not state. Default 120, as in most of the CMU database. */
  amcFps?: number;
  /** False saves time where only the motion is needed. Default true. */
  meshes?: boolean;
  /** False leaves out a BVH's End Sites, which saves time too. Default true. */
  endSites?: boolean;
  /** What to do with a frame value that is not a number: fail (the default), or hold the one before and list the frame. */
  gaps?: "refuse" | "hold";
  limits?: Partial<ImportLimits>;
  siblings?: Siblings;
}
