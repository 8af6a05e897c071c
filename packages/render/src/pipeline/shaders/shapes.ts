import type { ShaderSource } from "../../device.js";
import { TABLE_GLSL } from "../../float-table.js";
import { SCENE_GLSL } from "./common.js";

const HEAD = `
${TABLE_GLSL}
uniform float firstTexel;
uniform mat4 toClip;
uniform vec3 eye;
uniform vec2 targetSize;
out vec4 tint;
/** The distance along the view, and the opacity when hidden. */
out vec2 hiding;
/** Pixels from the middle of a line, and half its width. */
out vec2 across;
`;

const FRAGMENT = `
${SCENE_GLSL}
uniform vec2 targetSize;
in vec4 tint;
in vec2 hiding;
in vec2 across;
out vec4 color;

void main() {
  // The margin keeps shapes that lie on a surface from flickering.
  bool isHidden = hiding.x > 1.01 * sceneDistance(gl_FragCoord.xy / targetSize);
  float opacity = tint.a * (isHidden ? hiding.y : 1.0) * clamp(across.y + 0.5 - abs(across.x), 0.0, 1.0);
  color = vec4(tint.rgb, 1.0) * opacity;
}`;

export const SOLID_SHAPES: ShaderSource = {
  name: "shapes",
  fragment: FRAGMENT,
  vertex: `
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
${HEAD}
uniform vec3 toSun;

vec3 turned(vec3 vector, vec4 turn) { return vector + 2.0 * cross(turn.xyz, cross(turn.xyz, vector) + turn.w * vector); }

void main() {
  int texel = int(firstTexel) + 4 * gl_InstanceID;
  vec4 place = tableAt(texel), turn = tableAt(texel + 1), size = tableAt(texel + 2);
  float taper = mix(1.0, size.w, position.y);
  gl_Position = toClip * vec4(place.xyz - eye + turned(position * size.xyz * vec3(taper, 1.0, taper), turn), 1.0);
  tint = tableAt(texel + 3);
  tint.rgb *= 0.84 + 0.22 * dot(turned(normal, turn), toSun);
  hiding = vec2(gl_Position.w, place.w);
  across = vec2(0.0, 1.0);
}`,
};

/** Six vertices for each line: a strip of constant width on the screen. */
export const LINES: ShaderSource = {
  name: "lines",
  fragment: FRAGMENT,
  vertex: `
${HEAD}
uniform vec2 clipRange;
uniform float pixelsPerUnit;

/** An end behind the eye is pulled in, since it would be projected to the wrong side. */
vec4 inFront(vec4 end, vec4 other) {
  float nearest = 1.01 * clipRange.x;
  return end.w < nearest && other.w > nearest ? mix(end, other, (nearest - end.w) / (other.w - end.w)) : end;
}

void main() {
  int texel = int(firstTexel) + 4 * (gl_VertexID / 6), corner = gl_VertexID % 6;
  vec4 place = tableAt(texel);
  vec4 a = toClip * vec4(place.xyz - eye, 1.0), b = toClip * vec4(tableAt(texel + 1).xyz - eye, 1.0);
  vec4 start = inFront(a, b), end = inFront(b, a);
  vec2 along = (end.xy / end.w - start.xy / start.w) * targetSize;
  along /= max(length(along), 1e-9);
  float halfWidth = 0.5 * tableAt(texel + 2).x * pixelsPerUnit;
  across = vec2((corner % 2 == 0 ? 1.0 : -1.0) * (halfWidth + 1.0), halfWidth);
  gl_Position = corner == 2 || corner > 3 ? end : start;
  gl_Position.xy += 2.0 * across.x * vec2(-along.y, along.x) / targetSize * gl_Position.w;
  tint = tableAt(texel + 3);
  hiding = vec2(gl_Position.w, place.w);
}`,
};
