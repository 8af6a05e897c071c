import type { ShaderSource } from "../../device.js";
import { SCREEN_VERTEX } from "./common.js";

/** Shrinks the lit picture to a quarter, keeping what glows. */
export const GLOW: ShaderSource = {
  name: "glow",
  vertex: SCREEN_VERTEX,
  fragment: `
uniform sampler2D source;
in vec2 uv;
out vec4 color;

void main() {
  vec2 pixel = 1.0 / vec2(textureSize(source, 0));
  color = vec4(0.0);
  for (int tap = 0; tap < 4; tap++) {
    vec4 lit = textureLod(source, uv + pixel * vec2(2 * (tap & 1) - 1, (tap & 2) - 1), 0.0);
    color += 0.25 * lit * lit.a;
  }
}`,
};

export const GLOW_BLUR: ShaderSource = {
  name: "glow blur",
  vertex: SCREEN_VERTEX,
  fragment: `
uniform sampler2D source;
/** Between taps, as a share of the picture. */
uniform vec2 direction;
in vec2 uv;
out vec4 color;

void main() {
  color = vec4(0.0);
  for (int tap = -4; tap <= 4; tap++)
    color += float(5 - abs(tap)) / 25.0 * textureLod(source, uv + float(tap) * direction, 0.0);
}`,
};

/** FXAA: finds an edge by its contrast, follows it to both ends, and blends across it by the place along that step. */
const ANTIALIASING_GLSL = `
float brightness(vec2 at) { return dot(textureLod(source, at, 0.0).rgb, vec3(0.3, 0.59, 0.11)); }

/** How many pixels the edge goes on, and by how much the brightness differs where it ends. */
vec2 followEdge(vec2 at, vec2 along, float level, float contrast) {
  float pixels = 0.0, change = 0.0;
  for (int stride = 1; stride <= 6 && abs(change) < 0.25 * contrast; stride++) {
    pixels += ceil(0.5 * float(stride));
    change = brightness(at + pixels * along) - level;
  }
  return vec2(pixels, change);
}

vec2 smoothed(vec2 at) {
  vec2 pixel = 1.0 / vec2(textureSize(source, 0));
  float middle = brightness(at);
  vec2 before = vec2(brightness(at - vec2(pixel.x, 0.0)), brightness(at - vec2(0.0, pixel.y))) - middle;
  vec2 after = vec2(brightness(at + vec2(pixel.x, 0.0)), brightness(at + vec2(0.0, pixel.y))) - middle;
  vec2 steps = max(abs(before), abs(after));
  if (max(steps.x, steps.y) < 0.035) return at;

  float upLeft = brightness(at + pixel * vec2(-0.5, 0.5)), downRight = brightness(at + pixel * vec2(0.5, -0.5));
  float rising = brightness(at + 0.5 * pixel) - brightness(at - 0.5 * pixel);
  bool isUpright = abs(rising + downRight - upLeft) + 0.5 * abs(before.x + after.x)
    > abs(rising - downRight + upLeft) + 0.5 * abs(before.y + after.y);
  vec2 axis = isUpright ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
  bool isBefore = abs(dot(before, axis)) > abs(dot(after, axis));
  float difference = dot(isBefore ? before : after, axis);
  vec2 across = (isBefore ? -pixel : pixel) * axis, along = pixel * axis.yx;

  float level = middle + 0.5 * difference;
  vec2 one = followEdge(at + 0.5 * across, along, level, abs(difference));
  vec2 other = followEdge(at + 0.5 * across, -along, level, abs(difference));
  vec2 nearer = one.x < other.x ? one : other;
  float share = nearer.y * difference > 0.0 ? 0.5 - (nearer.x - 0.5) / (one.x + other.x - 1.0) : 0.0;
  float speck = abs(before.x + before.y + after.x + after.y) / (4.0 * max(steps.x, steps.y));
  return at + across * max(share, 0.35 * speck * speck);
}`;

/** Software renderers pay for both sides of a branch, so with neither bloom nor FXAA this does the job in half the time. */
export const COPY: ShaderSource = {
  name: "copy",
  vertex: SCREEN_VERTEX,
  fragment: `
uniform sampler2D source;
in vec2 uv;
out vec4 color;

void main() { color = vec4(texture(source, uv).rgb, 1.0); }`,
};

/** Puts the scene on the screen. */
export const COMPOSITE: ShaderSource = {
  name: "composite",
  vertex: SCREEN_VERTEX,
  fragment: `
uniform sampler2D source;
uniform sampler2D glow;
uniform float glowStrength;
uniform float isAntialiased;
in vec2 uv;
out vec4 color;
${ANTIALIASING_GLSL}

void main() {
  color = vec4(textureLod(source, isAntialiased > 0.0 ? smoothed(uv) : uv, 0.0).rgb, 1.0);
  if (glowStrength > 0.0) color.rgb += glowStrength * textureLod(glow, uv, 0.0).rgb * (1.0 - 0.6 * color.rgb);
}`,
};
