/** One triangle that covers the target. */
export const SCREEN_VERTEX: string = `
out vec2 uv;
void main() {
  uv = vec2(gl_VertexID == 1 ? 2.0 : 0.0, gl_VertexID == 2 ? 2.0 : 0.0);
  gl_Position = vec4(2.0 * uv - 1.0, 0.0, 1.0);
}`;

/**
 * Reads the G-buffer. The floor is not in it: it is found by its ray, which costs less and has no edge.
 * Positions are relative to the eye, so that they stay exact far from the origin.
 */
export const SCENE_GLSL: string = `
uniform highp sampler2D depths;
/** The ray through the middle of the picture. */
uniform vec3 viewForward;
uniform vec3 viewRight;
uniform vec3 viewUp;
uniform vec2 clipRange;
/** The floor's height above the eye. It is not seen from below. */
uniform float floorLevel;

/** Scaled so that it goes 1 deep. */
vec3 rayAt(vec2 at) { return viewForward + (2.0 * at.x - 1.0) * viewRight + (2.0 * at.y - 1.0) * viewUp; }

float meshDistance(vec2 at) {
  float depth = textureLod(depths, at, 0.0).r;
  return clipRange.x * clipRange.y / mix(clipRange.y, clipRange.x, depth);
}

float floorDistance(vec3 ray) {
  return floorLevel < 0.0 && ray.y < 0.0 ? min(floorLevel / ray.y, clipRange.y) : clipRange.y;
}

float sceneDistance(vec2 at) { return min(meshDistance(at), floorDistance(rayAt(at))); }

bool isMesh(float mesh, float ground) { return mesh < min(ground, 0.99 * clipRange.y); }
`;

/** A unit vector as a point of an unfolded octahedron, with 16 bits for each coordinate. */
export const NORMAL_GLSL: string = `
vec2 unfold(vec2 point) { return (1.0 - abs(point.yx)) * (2.0 * step(0.0, point) - 1.0); }

vec4 packNormal(vec3 normal) {
  vec2 point = normal.xz / (abs(normal.x) + abs(normal.y) + abs(normal.z));
  vec2 scaled = (0.5 + 0.5 * (normal.y < 0.0 ? unfold(point) : point)) * 255.0;
  return vec4(floor(scaled) / 255.0, fract(scaled));
}

vec3 unpackNormal(vec4 stored) {
  vec2 point = 2.0 * (stored.xy + stored.zw / 255.0) - 1.0;
  float height = 1.0 - abs(point.x) - abs(point.y);
  point = height < 0.0 ? unfold(point) : point;
  return normalize(vec3(point.x, height, point.y));
}

uniform sampler2D normals;
vec3 normalAt(vec2 at) { return unpackNormal(texelFetch(normals, ivec2(at * vec2(textureSize(normals, 0))), 0)); }
`;

export const SHADOW_GLSL: string = `
uniform highp sampler2D shadowMap;
uniform mat4 eyeToShadow;
/** The side and the depth of the sun's box, in metres. A side of 0 turns shadows off. */
uniform vec2 shadowBox;

/** Moved off the surface by a few texels, or else the surface would shadow itself. */
vec3 shadowPoint(vec3 position, vec3 normal) {
  float texel = shadowBox.x / float(textureSize(shadowMap, 0).x);
  return 0.5 + 0.5 * (eyeToShadow * vec4(position + 2.5 * texel * normal, 1.0)).xyz;
}

/** 1 inside the map, fading to 0 at its rim. */
float shadowReach(vec3 point) {
  vec3 edge = abs(2.0 * point - 1.0);
  return shadowBox.x > 0.0 && edge.z < 1.0 ? clamp(10.0 * (1.0 - max(edge.x, edge.y)), 0.0, 1.0) : 0.0;
}

/** How far in front of the point the nearest caster is, in metres. */
float casterGap(vec3 point, vec2 offset) {
  return (point.z - textureLod(shadowMap, point.xy + offset, 0.0).r) * shadowBox.y;
}
`;
