import { type ReadonlyMat4, type ReadonlyVec3, transforms } from "@ai4anim/math";
import type { Device, DrawCall, Resource, Target, Texture } from "../device.js";
import type { Model } from "../draw-list.js";
import { FloatTable } from "../float-table.js";
import type { MeshCache } from "./mesh-cache.js";
import { G_BUFFER, SHADOW_CASTER } from "./shaders/meshes.js";

/** Textures have their highlights painted in, so they get less. */
const [PLAIN_GLOSS, TEXTURED_GLOSS] = [0.6, 0.15];

/** Skins the frame's models on the GPU, for the shadow map and the G-buffer. */
export class MeshPasses {
  private readonly joints: FloatTable;
  private readonly shaders: Record<"shadow" | "surface", Resource>;
  private readonly white: Texture;
  private calls: Pick<DrawCall, "geometry" | "uniforms">[] = [];

  constructor(private readonly device: Device) {
    this.joints = new FloatTable(device);
    this.shaders = { shadow: device.createShader(SHADOW_CASTER), surface: device.createShader(G_BUFFER) };
    this.white = device.createImage({ width: 1, height: 1, data: new Uint8Array(4).fill(255) });
  }

  prepare(models: readonly Model[], cache: MeshCache, eye: ReadonlyVec3): void {
    this.joints.clear();
    const calls = models.flatMap(({ body, matrices, color }) => {
      const firstTexels = new Map<Float32Array, number>();
      return body.parts.map((part) => {
        const bindPose = part.inverseBindMatrices;
        const firstTexel = firstTexels.get(bindPose) ?? this.addJoints(matrices, bindPose, eye);
        firstTexels.set(bindPose, firstTexel);
        const { geometry, image } = cache.get(part);
        const [red, green, blue] = color?.map((byte) => (byte / 255) ** 2.2) ?? part.material.color;
        const shown = color ? undefined : image;
        const material = [red, green, blue, shown ? TEXTURED_GLOSS : PLAIN_GLOSS];
        return { geometry, uniforms: { firstTexel, material, image: shown ?? this.white } };
      });
    });
    const table = this.joints.upload();
    this.calls = calls.map(({ geometry, uniforms }) => ({ geometry, uniforms: { ...uniforms, table } }));
  }

  /** `toClip` takes positions relative to the eye. */
  draw(kind: "shadow" | "surface", target: Target, toClip: ReadonlyMat4): void {
    this.device.beginPass(target, { clear: true });
    for (const { geometry, uniforms } of this.calls)
      this.device.draw({ shader: this.shaders[kind], geometry, uniforms: { ...uniforms, toClip }, depth: "write" });
  }

  dispose(): void {
    for (const resource of [this.joints, this.white, ...Object.values(this.shaders)]) resource.dispose();
  }

  private addJoints(world: Float32Array, bindPose: Float32Array, eye: ReadonlyVec3): number {
    const first = this.joints.texelCount;
    const skin = transforms.multiply(new Float32Array(bindPose.length), world.subarray(0, bindPose.length), bindPose);
    for (let joint = 0; joint < skin.length; joint += 16) {
      for (let row = 0; row < 3; row++) {
        const at = joint + row;
        this.joints.push([skin[at], skin[at + 4], skin[at + 8], skin[at + 12] - eye[row]]);
      }
    }
    return first;
  }
}
