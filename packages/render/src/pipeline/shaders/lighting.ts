import type { ShaderSource } from "../../device.js";
import { NORMAL_GLSL, SCENE_GLSL, SCREEN_VERTEX, SHADOW_GLSL } from "./common.js";

const FLOOR_GLSL = `
/** The eye's place on the floor, within one period of the pattern. */
uniform vec2 floorOrigin;
/** In metres. */
uniform float tileSize;

/** The mean of a square wave of period 2 over a pixel of this width, from its integral. */
vec2 squareWave(vec2 at, vec2 width) {
  return (abs(mod(at - 0.5 * width, 2.0) - 1.0) - abs(mod(at + 0.5 * width, 2.0) - 1.0)) / width;
}

float gridLines(vec2 at, vec2 width, float thickness) {
  vec2 gap = abs(fract(at + 0.5) - 0.5);
  vec2 cover = clamp((thickness + 0.5 * width - gap) / width, 0.0, 1.0) * min(vec2(1.0), 2.0 * thickness / width + 0.3);
  return max(cover.x, cover.y) * clamp(1.0 - 3.0 * max(width.x, width.y), 0.0, 1.0);
}

vec3 floorColor(vec2 at, vec2 width) {
  vec2 wave = squareWave(at, width);
  float tone = 1.0 + 0.13 * wave.x * wave.y;
  tone *= 1.0 - 0.3 * gridLines(at, width, 0.004) - 0.1 * gridLines(5.0 * at, 5.0 * width, 0.008);
  return tone * vec3(0.37, 0.385, 0.41);
}`;

/** Without the shade picture, a shadow is four taps blended, which is the least that hides the map's texels. */
const shadeGlsl = (hasShade: boolean): string =>
  hasShade
    ? `
uniform sampler2D shades;
vec2 shadeAt(vec3 position, vec3 normal) { return textureLod(shades, uv, 0.0).rg; }`
    : `
${SHADOW_GLSL}
vec2 shadeAt(vec3 position, vec3 normal) {
  vec3 point = shadowPoint(position, normal);
  float reach = shadowReach(point), texel = 1.0 / float(textureSize(shadowMap, 0).x);
  if (reach == 0.0) return vec2(1.0);
  vec2 way = vec2(0.5, -0.5) * texel, blend = fract(point.xy / texel - 0.5);
  vec4 gaps = vec4(casterGap(point, way.yy), casterGap(point, way.xy), casterGap(point, way.yx), casterGap(point, way.xx));
  vec4 dark = step(2.0 * texel * shadowBox.x, gaps);
  return vec2(1.0 - reach * mix(mix(dark.x, dark.y, blend.x), mix(dark.z, dark.w, blend.x), blend.y), 1.0);
}`;

/** Gives the colour for the screen, and in alpha how much it glows. */
export function lightingShader(hasShade: boolean): ShaderSource {
  return {
    name: "lighting",
    vertex: SCREEN_VERTEX,
    fragment: `
in vec2 uv;
${SCENE_GLSL}
${NORMAL_GLSL}
${FLOOR_GLSL}
${shadeGlsl(hasShade)}
uniform sampler2D surfaces;
uniform vec3 toSun;
/** Of the sun and of the sky. */
uniform vec2 strengths;
/** In metres. */
uniform float hazeDistance;
out vec4 color;

const vec3 SUN = vec3(1.2, 1.09, 0.92);
const vec3 SKY = vec3(0.34, 0.41, 0.54);
const vec3 BOUNCE = vec3(0.2, 0.195, 0.2);
const vec3 HORIZON = vec3(0.70, 0.79, 0.93);
const vec3 ZENITH = vec3(0.14, 0.33, 0.80);

vec3 light(vec3 position, vec3 normal, vec3 albedo, float gloss) {
  vec2 shade = shadeAt(position, normal);
  vec3 toEye = -normalize(position);
  float facing = dot(normal, toSun);
  float sun = strengths.x * shade.r * smoothstep(0.0, 0.15, facing);
  float highlight = max(0.0, dot(normal, normalize(toSun + toEye)));
  float shine = gloss * (0.75 * pow(highlight, 70.0) + 0.12 * pow(highlight, 10.0));
  float rim = 1.0 - max(0.0, dot(normal, toEye));
  vec3 ambient = strengths.y * shade.g * mix(BOUNCE, SKY, 0.5 + 0.5 * normal.y);
  return SUN * sun * (albedo * max(0.0, facing) + shine) + ambient * (albedo + 0.7 * gloss * rim * rim * rim);
}

void main() {
  vec3 ray = rayAt(uv);
  float mesh = meshDistance(uv), ground = floorDistance(ray), depth = min(mesh, ground);
  vec2 onFloor = (floorOrigin + ray.xz * ground) / tileSize;
  vec2 width = max(fwidth(onFloor), 1e-4);
  vec3 sky = mix(HORIZON, ZENITH, 1.0 - exp(-3.5 * max(0.0, ray.y / length(ray))));
  float haze = depth * length(ray) / hazeDistance;
  float clarity = depth < 0.99 * clipRange.y ? exp(-haze * haze / (0.6 + haze)) : 0.0;
  vec3 lit = sky;
  if (clarity > 0.002) {
    vec4 surface;
    vec3 normal = vec3(0.0, 1.0, 0.0);
    if (isMesh(mesh, ground)) {
      surface = textureLod(surfaces, uv, 0.0);
      surface.rgb = pow(surface.rgb, vec3(2.2));
      normal = normalAt(uv);
    } else surface = vec4(floorColor(onFloor, width), 0.0);
    lit = mix(sky, light(ray * depth, normal, surface.rgb, surface.a), clarity);
  }
  // Values above 0.6 bend towards white, so that highlights do not clip.
  vec3 over = max(lit - 0.6, 0.0);
  color = vec4(pow(min(lit, 0.6) + over / (1.0 + over / 0.45), vec3(1.0 / 2.2)), max(lit.r, max(lit.g, lit.b)) - 1.0);
}`,
  };
}
