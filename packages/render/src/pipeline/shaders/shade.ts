import type { ShaderSource } from "../../device.js";
import { NORMAL_GLSL, SCENE_GLSL, SCREEN_VERTEX, SHADOW_GLSL } from "./common.js";

/** How much of the sun (red) and of the sky (green) reaches each pixel. Its noise repeats every 4 by 4 pixels. */
export const SHADE: ShaderSource = {
  name: "shade",
  vertex: SCREEN_VERTEX,
  fragment: `
${SCENE_GLSL}
${NORMAL_GLSL}
${SHADOW_GLSL}
/** In metres; 0 turns occlusion off. */
uniform float occlusionRadius;
in vec2 uv;
out vec4 shade;

const int TAPS = 9;
/** The width of a shadow's soft edge for each metre from its caster. */
const float SOFTNESS = 0.022;
/** Turns by the golden angle, which spreads any number of taps evenly over a disc. */
const mat2 NEXT_TAP = mat2(-0.7373688, 0.6754903, -0.6754903, -0.7373688);

float tapRadius(int tap, float noise) { return sqrt((float(tap) + noise) / float(TAPS)); }

float sunlight(vec3 position, vec3 normal, vec2 way, float noise) {
  vec3 point = shadowPoint(position, normal);
  float reach = shadowReach(point);
  if (reach == 0.0) return 1.0;
  float texel = 1.0 / float(textureSize(shadowMap, 0).x);
  float widest = 0.3 * SOFTNESS, gaps = 0.0, casters = 0.0;
  for (int tap = 0; tap < 5; tap++, way = NEXT_TAP * way) {
    float radius = widest * float(tap) / 4.0;
    float gap = casterGap(point, way * radius);
    float isCaster = step(2.0 * radius * shadowBox.x, gap);
    gaps += isCaster * gap;
    casters += isCaster;
  }
  if (casters == 0.0) return 1.0;
  float edge = clamp(SOFTNESS * gaps / (casters * shadowBox.x), 1.5 * texel, widest), dark = 0.0;
  for (int tap = 0; tap < TAPS; tap++, way = NEXT_TAP * way) {
    float radius = edge * tapRadius(tap, noise);
    dark += step(1.5 * radius * shadowBox.x, casterGap(point, way * radius));
  }
  return 1.0 - reach * dark / float(TAPS);
}

float skylight(vec3 position, vec3 normal, float depth, vec2 way, float noise) {
  if (occlusionRadius == 0.0) return 1.0;
  vec2 reach = min(0.5 * occlusionRadius / (depth * vec2(length(viewRight), length(viewUp))), 0.2);
  vec2 size = vec2(textureSize(depths, 0));
  float hidden = 0.0;
  for (int tap = 0; tap < TAPS; tap++, way = NEXT_TAP * way) {
    float radius = tapRadius(tap, noise);
    vec2 at = (floor(clamp(uv + way * reach * radius * radius, 0.0, 0.9999) * size) + 0.5) / size;
    vec3 towards = (rayAt(at) * sceneDistance(at) - position) / occlusionRadius;
    float gap = length(towards);
    hidden += max(0.0, dot(towards, normal) / (gap + 0.02) - 0.15) * max(0.0, 1.0 - 0.7 * gap);
  }
  return max(0.0, 1.0 - 2.4 * hidden / float(TAPS));
}

void main() {
  vec2 size = vec2(textureSize(depths, 0));
  vec2 at = (floor(uv * size - 0.25) + 0.5) / size;
  vec3 ray = rayAt(at);
  float mesh = meshDistance(at), ground = floorDistance(ray), depth = min(mesh, ground);
  shade = vec4(1.0);
  if (depth > 0.5 * clipRange.y) return;
  vec3 normal = isMesh(mesh, ground) ? normalAt(at) : vec3(0.0, 1.0, 0.0);
  ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
  float turns = float(4 * cell.x + cell.y) / 16.0, noise = fract(7.0 * turns) + 1.0 / 32.0;
  vec2 way = vec2(cos(6.2831853 * turns), sin(6.2831853 * turns));
  shade.rg = vec2(sunlight(ray * depth, normal, way, noise), skylight(ray * depth, normal, depth, way, noise));
}`,
};

/** Averages one period of the noise along one axis, but not across the edges of things. */
export const SHADE_BLUR: ShaderSource = {
  name: "shade blur",
  vertex: SCREEN_VERTEX,
  fragment: `
${SCENE_GLSL}
uniform sampler2D source;
uniform vec2 direction;
in vec2 uv;
out vec4 shade;

void main() {
  vec2 pixel = direction / vec2(textureSize(source, 0));
  float depth = meshDistance(uv);
  vec3 total = vec3(0.0);
  for (int tap = -2; tap <= 2; tap++) {
    vec2 at = uv + float(tap) * pixel;
    float weight = (abs(tap) == 2 ? 0.5 : 1.0) * max(0.0, 1.0 - abs(meshDistance(at) - depth) / (0.03 * depth));
    total += weight * vec3(textureLod(source, at, 0.0).rg, 1.0);
  }
  shade = vec4(total.rg / total.b, 1.0, 1.0);
}`,
};
