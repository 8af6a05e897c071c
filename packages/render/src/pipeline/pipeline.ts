import type { Camera } from "@ai4anim/ecs";
import { flat, mat4, v3, vec3 } from "@ai4anim/math";
import { HUMAN_HEIGHT } from "../camera-rig.js";
import type { Device, DrawCall, Resource, Size, Target, Texture } from "../device.js";
import type { DrawList } from "../draw-list.js";
import type { View } from "../view.js";
import type { MeshCache } from "./mesh-cache.js";
import { MeshPasses } from "./mesh-passes.js";
import type { PipelineSettings } from "./settings.js";
import { COMPOSITE, COPY, GLOW, GLOW_BLUR } from "./shaders/finish.js";
import { lightingShader } from "./shaders/lighting.js";
import { SHADE, SHADE_BLUR } from "./shaders/shade.js";
import { ShapePass } from "./shape-pass.js";
import { SHADOW_DEPTH, shadowMatrix, TO_SUN } from "./sun.js";
import { scaledSize, Targets } from "./targets.js";

interface Frame {
  readonly screen: Size;
  readonly view: View;
  readonly camera: Camera;
  readonly drawing: DrawList;
  readonly meshes: MeshCache;
  readonly floorHeight: number;
  readonly settings: PipelineSettings;
}

type Uniforms = DrawCall["uniforms"];

const SCREEN_SHADERS = {
  shade: SHADE,
  shadeBlur: SHADE_BLUR,
  lighting: lightingShader(true),
  quickLighting: lightingShader(false),
  glow: GLOW,
  glowBlur: GLOW_BLUR,
  composite: COMPOSITE,
  copy: COPY,
};
type ScreenShader = keyof typeof SCREEN_SHADERS;

/** In metres, at human scale. */
const OCCLUSION_RADIUS = 0.35;
const SCENE_SPREAD = 2;
const GLOW_STRENGTH = 0.9;

/** Shadow map, G-buffer, shade, blur, lighting, bloom, shapes and FXAA, in that order. */
export class Pipeline {
  private readonly targets: Targets;
  private readonly meshPasses: MeshPasses;
  private readonly shapePass: ShapePass;
  private readonly shaders = new Map<ScreenShader, Resource>();

  constructor(private readonly device: Device) {
    this.targets = new Targets(device);
    this.meshPasses = new MeshPasses(device);
    this.shapePass = new ShapePass(device);
  }

  draw(frame: Frame): void {
    const { screen, view, settings } = frame;
    const fitting = (this.device.largestTexture ?? Number.POSITIVE_INFINITY) / Math.max(screen.width, screen.height);
    const size = scaledSize(
      screen,
      Math.min(1, fitting, Math.sqrt(settings.mostPixels / (screen.width * screen.height))),
    );
    const toClip = mat4.translate([], view.worldToClip, view.eye);
    this.meshPasses.prepare(frame.drawing.models, frame.meshes, view.eye);
    const shadows = this.castShadows(frame);
    const gBuffer = this.targets.get("G-buffer", size, 2, true);
    this.meshPasses.draw("surface", gBuffer, toClip);

    const scene = { ...sceneUniforms(frame, gBuffer), ...shadows };
    const lit = this.targets.get("lit", size, 1, true);
    if (settings.shadeScale === 0) this.fill(lit, "quickLighting", scene);
    else this.fill(lit, "lighting", { ...scene, shades: this.shade(frame, size, scene) });
    const glow = settings.passes.bloom ? this.glow(lit) : undefined;

    this.device.beginPass(lit);
    this.shapePass.draw(frame.drawing.shapes, {
      ...scene,
      toClip,
      eye: view.eye,
      targetSize: [size.width, size.height],
      pixelsPerUnit: size.width / view.size.width,
    });
    this.fill(screen, glow || settings.passes.antialiasing ? "composite" : "copy", {
      source: lit.colors[0],
      glow: glow ?? lit.colors[0],
      glowStrength: glow ? GLOW_STRENGTH : 0,
      isAntialiased: Number(settings.passes.antialiasing),
    });
    this.targets.endFrame();
  }

  dispose(): void {
    // The first ends a frame that failed halfway, and the second then frees everything.
    this.targets.endFrame();
    this.targets.endFrame();
    for (const resource of [this.meshPasses, this.shapePass, ...this.shaders.values()]) resource.dispose();
  }

  private castShadows({ camera, view, settings, drawing }: Frame): Uniforms {
    const { shadowMapSize, passes } = settings;
    // A subject on its own gets a small box, and so sharper shadows than a scene.
    const spread = drawing.models.length > 1 ? SCENE_SPREAD : 1;
    // The side changes in steps, since every change makes the edges shimmer.
    const wanted = spread * Math.max(3 * camera.subjectSize, 1.5 * vec3.distance(camera.eye, camera.aim));
    const side = 1.25 ** Math.ceil(Math.log(wanted) / Math.log(1.25));
    const focus = vec3.scaleAndAdd(v3(), camera.aim, flat(view.forward), (0.4 * side * (spread - 1)) / spread);
    const eyeToShadow = shadowMatrix(focus, view.eye, side, shadowMapSize);
    const map = this.targets.get("shadow map", { width: shadowMapSize, height: shadowMapSize }, 0, true);
    if (passes.shadows) this.meshPasses.draw("shadow", map, eyeToShadow);
    return {
      shadowMap: map.depth as Texture,
      eyeToShadow,
      shadowBox: [passes.shadows ? side : 0, SHADOW_DEPTH * side],
    };
  }

  private shade({ camera, settings }: Frame, sceneSize: Size, scene: Uniforms): Texture {
    const size = scaledSize(sceneSize, settings.shadeScale);
    const shade = this.targets.get("shade", size);
    const radius = (OCCLUSION_RADIUS * camera.subjectSize) / HUMAN_HEIGHT;
    this.fill(shade, "shade", { ...scene, occlusionRadius: settings.passes.occlusion ? radius : 0 });
    if (settings.passes.blur) this.blur(shade, "shadeBlur", [1, 1], scene);
    return shade.colors[0];
  }

  private glow(lit: Target): Texture {
    const glow = this.targets.get("glow", scaledSize(lit, 0.25));
    this.fill(glow, "glow", { source: lit.colors[0] });
    const step = 1 / 180;
    this.blur(glow, "glowBlur", [(step * lit.height) / lit.width, step], {});
    return glow.colors[0];
  }

  /** Across into a spare target, and then up and back. */
  private blur(target: Target, shader: ScreenShader, [across, up]: readonly number[], uniforms: Uniforms): void {
    const spare = this.targets.get(shader, target);
    this.fill(spare, shader, { ...uniforms, source: target.colors[0], direction: [across, 0] });
    this.fill(target, shader, { ...uniforms, source: spare.colors[0], direction: [0, up] });
  }

  private fill(target: Target | Size, name: ScreenShader, uniforms: Uniforms): void {
    const shader = this.shaders.get(name) ?? this.device.createShader(SCREEN_SHADERS[name]);
    this.shaders.set(name, shader);
    this.device.beginPass(target, { clear: true });
    this.device.draw({ shader, geometry: 3, uniforms });
  }
}

function sceneUniforms({ view, camera, floorHeight, settings: { passes } }: Frame, gBuffer: Target): Uniforms {
  // A metre for a person or a dog, and a power of ten for what is far larger or smaller.
  const tileSize = 10 ** Math.trunc(Math.log10(camera.subjectSize / HUMAN_HEIGHT));
  return {
    depths: gBuffer.depth as Texture,
    surfaces: gBuffer.colors[0],
    normals: gBuffer.colors[1],
    viewForward: view.rayAt(0, 0),
    viewRight: vec3.scale(v3(), view.right, view.spread[0]),
    viewUp: vec3.scale(v3(), view.up, view.spread[1]),
    clipRange: [view.near, view.far],
    floorLevel: passes.floor ? floorHeight - view.eye[1] : 1,
    floorOrigin: [view.eye[0] % (2 * tileSize), view.eye[2] % (2 * tileSize)],
    tileSize,
    toSun: TO_SUN,
    strengths: [Number(passes.sun), Number(passes.sky)],
    hazeDistance: 10 * camera.subjectSize + 2.5 * vec3.distance(camera.eye, camera.aim),
  };
}
