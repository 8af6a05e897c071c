import type { SkinnedBody, SkinnedPart } from "@ai4anim/animation";
import type { ReadonlyMat4, ReadonlyVec3 } from "@ai4anim/math";
import type { Device, DrawCall, Resource, Target, Texture } from "../device.js";
import type { Model } from "../draw-list.js";
import { FloatTable } from "../float-table.js";
import type { MeshCache } from "./mesh-cache.js";
import { BLENDED, G_BUFFER, SHADOW_CASTER } from "./shaders/meshes.js";

/** Textures have their highlights painted in, so they get less. */
const [PLAIN_GLOSS, TEXTURED_GLOSS] = [0.6, 0.15];

/** Skins the frame's models on the GPU, for the shadow map and the G-buffer. Those that share a body are drawn at once. */
export class MeshPasses {
  private readonly joints: FloatTable;
  private readonly shaders: Record<"shadow" | "surface", Resource>;
  private readonly white: Texture;
  private calls: Omit<DrawCall, "shader">[] = [];

  constructor(private readonly device: Device) {
    this.joints = new FloatTable(device);
    this.shaders = { shadow: device.createShader(SHADOW_CASTER), surface: device.createShader(G_BUFFER) };
    this.white = device.createImage({ width: 1, height: 1, data: new Uint8Array(4).fill(255) });
  }

  prepare(models: readonly Model[], cache: MeshCache, eye: ReadonlyVec3): void {
    this.joints.clear();
    const groups = new Map<SkinnedBody, Model[]>();
    for (const model of models) if (!groups.get(model.body)?.push(model)) groups.set(model.body, [model]);
    const calls = [...groups].flatMap(([{ parts }, group]) => {
      const firstTexels = new Map<Float32Array, number>();
      return parts.map((part) => {
        const bindPose = part.inverseBindMatrices;
        const firstTexel = firstTexels.get(bindPose) ?? this.addInstances(group, bindPose, eye);
        firstTexels.set(bindPose, firstTexel);
        const { geometry, image } = cache.get(part);
        const uniforms = {
          firstTexel,
          texelsEach: 1 + (3 * bindPose.length) / 16,
          material: part.material.color,
          gloss: image ? TEXTURED_GLOSS : PLAIN_GLOSS,
          image: image ?? this.white,
          cutoff: cutoffOf(part),
        };
        return { geometry, uniforms, instances: group.length, cullBackFaces: part.material.doubleSided === false };
      });
    });
    const table = this.joints.upload();
    this.calls = calls.map((call) => ({ ...call, uniforms: { ...call.uniforms, table } }));
  }

  /** `toClip` takes positions relative to the eye. */
  draw(kind: "shadow" | "surface", target: Target, toClip: ReadonlyMat4): void {
    this.device.beginPass(target, { clear: true });
    for (const call of this.calls) {
      // A sheet casts its shadow whichever side the sun is on.
      const cullBackFaces = kind === "surface" && call.cullBackFaces;
      const uniforms = { ...call.uniforms, toClip };
      this.device.draw({ ...call, shader: this.shaders[kind], uniforms, cullBackFaces, depth: "write" });
    }
  }

  dispose(): void {
    for (const resource of [this.joints, this.white, ...Object.values(this.shaders)]) resource.dispose();
  }

  /** Returns the first texel. */
  private addInstances(models: readonly Model[], bindPose: Float32Array, eye: ReadonlyVec3): number {
    const first = this.joints.texelCount;
    const values = this.joints.claim(models.length * (4 + (3 * bindPose.length) / 4));
    let to = 0;
    for (const { matrices, color } of models) {
      for (let channel = 0; channel < 3; channel++) values[to++] = (color?.[channel] ?? 0) / 255;
      values[to++] = color ? 1 : 0;
      for (let joint = 0; joint < bindPose.length; joint += 16) {
        for (let row = 0; row < 3; row++) {
          const at = joint + row;
          for (let column = joint; column < joint + 16; column += 4)
            values[to++] =
              matrices[at] * bindPose[column] +
              matrices[at + 4] * bindPose[column + 1] +
              matrices[at + 8] * bindPose[column + 2] +
              (matrices[at + 12] - eye[row]) * bindPose[column + 3];
        }
      }
    }
    return first;
  }
}

function cutoffOf({ material: { alphaMode, alphaCutoff = 0.5 } }: SkinnedPart): number {
  return alphaMode === "MASK" ? alphaCutoff : alphaMode === "BLEND" ? BLENDED : 0;
}
