/** Called for each covered pixel, with the weights of the triangle's three vertices. */
type PixelShader = (
  pixel: number,
  a: number,
  b: number,
  c: number,
  weightA: number,
  weightB: number,
  weightC: number,
) => void;

/** Fills triangles of either winding. `points` has (x, y, depth) per vertex, with x and y in pixels. */
export function rasterize(
  points: Float32Array,
  indices: Uint32Array,
  width: number,
  height: number,
  shade: PixelShader,
): void {
  for (let i = 0; i < indices.length; i += 3) {
    const a = 3 * indices[i];
    const b = 3 * indices[i + 1];
    const c = 3 * indices[i + 2];
    const area =
      (points[b] - points[a]) * (points[c + 1] - points[a + 1]) -
      (points[b + 1] - points[a + 1]) * (points[c] - points[a]);
    if (area === 0) continue;
    const left = Math.max(0, Math.ceil(Math.min(points[a], points[b], points[c])));
    const right = Math.min(width - 1, Math.max(points[a], points[b], points[c]));
    const top = Math.max(0, Math.ceil(Math.min(points[a + 1], points[b + 1], points[c + 1])));
    const bottom = Math.min(height - 1, Math.max(points[a + 1], points[b + 1], points[c + 1]));
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const weightA = ((points[b] - x) * (points[c + 1] - y) - (points[b + 1] - y) * (points[c] - x)) / area;
        const weightB = ((points[c] - x) * (points[a + 1] - y) - (points[c + 1] - y) * (points[a] - x)) / area;
        const weightC = 1 - weightA - weightB;
        if (weightA >= -1e-6 && weightB >= -1e-6 && weightC >= -1e-6)
          shade(y * width + x, a, b, c, weightA, weightB, weightC);
      }
    }
  }
}
