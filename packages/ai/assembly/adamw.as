// AssemblyScript. One AdamW update of `count` floats, a multiple of 4; the first five arguments are byte addresses.
export function update(
  weights: usize,
  gradients: usize,
  means: usize,
  squares: usize,
  peaks: usize, // 0 unless AMSGrad is on
  count: usize,
  beta1: f32,
  rest1: f32, // 1 - beta1, rounded once from double precision
  beta2: f32,
  rest2: f32,
  epsilon: f32,
  stepSize: f32,
  keep: f32,
): void {
  for (let at: usize = 0; at < count * 4; at += 16) {
    const gradient = v128.load(gradients + at);
    const mean = blend(v128.load(means + at), beta1, gradient, rest1);
    let square = blend(v128.load(squares + at), beta2, f32x4.mul(gradient, gradient), rest2);
    v128.store(means + at, mean);
    v128.store(squares + at, square);
    if (peaks) {
      square = f32x4.pmax(square, v128.load(peaks + at));
      v128.store(peaks + at, square);
    }
    const direction = f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(epsilon)));
    const kept = f32x4.mul(v128.load(weights + at), f32x4.splat(keep));
    v128.store(weights + at, f32x4.sub(kept, f32x4.mul(direction, f32x4.splat(stepSize))));
  }
}

// Tiny moments are flushed to zero, because subnormal floats are slow.
function blend(old: v128, oldShare: f32, fresh: v128, freshShare: f32): v128 {
  const value = f32x4.add(f32x4.mul(old, f32x4.splat(oldShare)), f32x4.mul(fresh, f32x4.splat(freshShare)));
  return v128.andnot(value, f32x4.lt(f32x4.abs(value), f32x4.splat(1e-30)));
}
