import type { ShaderSource } from "../../device.js";
import { TABLE_GLSL } from "../../float-table.js";
import { NORMAL_GLSL } from "./common.js";

/** The table holds three rows of each joint's matrix, from the bind pose to the world less the eye. */
const SKINNING_VERTEX = `
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 joints;
layout(location = 2) in vec4 weights;
layout(location = 3) in vec3 normal;
layout(location = 4) in vec2 texturePoint;
${TABLE_GLSL}
uniform float firstTexel;
uniform mat4 toClip;
out vec3 fromEye;
out vec3 worldNormal;
out vec2 uv;

void main() {
  mat3x4 rows = mat3x4(0.0);
  for (int slot = 0; slot < 4; slot++) {
    if (weights[slot] == 0.0) break;
    int texel = int(firstTexel) + 3 * int(joints[slot]);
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

export const SHADOW_CASTER: ShaderSource = { name: "shadow", vertex: SKINNING_VERTEX, fragment: "void main() {}" };

export const G_BUFFER: ShaderSource = {
  name: "G-buffer",
  vertex: SKINNING_VERTEX,
  fragment: `
${NORMAL_GLSL}
uniform sampler2D image;
/** Linear RGB, and how glossy the surface is. */
uniform vec4 material;
in vec3 fromEye;
in vec3 worldNormal;
in vec2 uv;
layout(location = 0) out vec4 surface;
layout(location = 1) out vec4 packedNormal;

void main() {
  // Surfaces have two sides, since cloth and hair are often single sheets.
  vec3 face = cross(dFdx(fromEye), dFdy(fromEye));
  vec3 normal = dot(worldNormal, worldNormal) > 0.0 ? normalize(worldNormal) : normalize(face);
  packedNormal = packNormal(dot(normal, face) < 0.0 && !gl_FrontFacing ? -normal : normal);
  surface = vec4(pow(material.rgb, vec3(1.0 / 2.2)) * texture(image, uv).rgb, material.a);
}`,
};
