import type { ShaderSource } from "../../device.js";
import { TABLE_GLSL } from "../../float-table.js";
import { NORMAL_GLSL } from "./common.js";

/** The cutoff of a material that blends. The G-buffer holds one surface, so such a one gets a fine pattern of holes. */
export const BLENDED = -1;

/**
 * For each instance the table holds a colour that replaces the materials if its alpha is 1, and then three rows of each
 * joint's matrix, from the bind pose to the world less the eye.
 */
const SKINNING_VERTEX = `
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 joints;
layout(location = 2) in vec4 weights;
layout(location = 3) in vec3 normal;
layout(location = 4) in vec2 texturePoint;
layout(location = 5) in vec4 vertexColor;
${TABLE_GLSL}
uniform float firstTexel;
uniform float texelsEach;
/** Linear RGBA. */
uniform vec4 material;
uniform mat4 toClip;
out vec3 fromEye;
out vec3 worldNormal;
out vec2 uv;
out vec4 tint;
flat out vec4 paint;

void main() {
  int first = int(firstTexel) + gl_InstanceID * int(texelsEach);
  paint = tableAt(first);
  tint = material * vertexColor;
  mat3x4 rows = mat3x4(0.0);
  for (int slot = 0; slot < 4; slot++) {
    if (weights[slot] == 0.0) break;
    int texel = first + 1 + 3 * int(joints[slot]);
    rows += weights[slot] * mat3x4(tableAt(texel), tableAt(texel + 1), tableAt(texel + 2));
  }
  fromEye = vec4(position, 1.0) * rows;
  // The cofactors keep normals square to the surface under uneven scale.
  vec3 x = rows[0].xyz, y = rows[1].xyz, z = rows[2].xyz;
  worldNormal = normal * mat3(cross(y, z), cross(z, x), cross(x, y));
  worldNormal /= max(length(worldNormal), 1e-20);
  uv = texturePoint;
  gl_Position = toClip * vec4(fromEye, 1.0);
}`;

const CUT_OUT_GLSL = `
uniform sampler2D image;
uniform float cutoff;
in vec2 uv;
in vec4 tint;

bool isCutOut(float alpha) {
  ivec2 cell = ivec2(gl_FragCoord.xy);
  int order = 8 * ((cell.x ^ cell.y) & 1) + 4 * (cell.y & 1) + ((cell.x ^ cell.y) & 2) + ((cell.y >> 1) & 1);
  return alpha * tint.a < (cutoff < 0.0 ? (float(order) + 0.5) / 16.0 : cutoff);
}`;

export const SHADOW_CASTER: ShaderSource = {
  name: "shadow",
  vertex: SKINNING_VERTEX,
  fragment: `${CUT_OUT_GLSL}
void main() { if (cutoff != 0.0 && isCutOut(texture(image, uv).a)) discard; }`,
};

export const G_BUFFER: ShaderSource = {
  name: "G-buffer",
  vertex: SKINNING_VERTEX,
  fragment: `
${NORMAL_GLSL}
${CUT_OUT_GLSL}
uniform float gloss;
in vec3 fromEye;
in vec3 worldNormal;
flat in vec4 paint;
layout(location = 0) out vec4 surface;
layout(location = 1) out vec4 packedNormal;

void main() {
  vec4 texel = texture(image, uv);
  // Cloth and hair are often single sheets, whose backs need normals of their own.
  vec3 face = cross(dFdx(fromEye), dFdy(fromEye));
  vec3 normal = dot(worldNormal, worldNormal) > 0.0 ? normalize(worldNormal) : normalize(face);
  packedNormal = packNormal(dot(normal, face) < 0.0 && !gl_FrontFacing ? -normal : normal);
  surface = vec4(mix(pow(tint.rgb, vec3(1.0 / 2.2)) * texel.rgb, paint.rgb, paint.a), gloss);
  if (isCutOut(texel.a)) discard;
}`,
};
