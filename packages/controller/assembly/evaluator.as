// AssemblyScript. The `Kernel` of src/evaluator/kernel.ts, which says what the arguments mean.
// plain-kernel.ts must give the same bits, so change both together, and keep the order of float operations.

// Adding 1.5 * 2^23 rounds a float to a whole number, which then stands in its low bits.
const ROUNDER: f32 = 12582912;

export function add(a: usize, aStride: usize, b: usize, bStride: usize, to: usize, stride: usize, rows: i32): void {
  combine(0, a, aStride, b, bStride, to, stride, rows);
}

export function sub(a: usize, aStride: usize, b: usize, bStride: usize, to: usize, stride: usize, rows: i32): void {
  combine(1, a, aStride, b, bStride, to, stride, rows);
}

export function mul(a: usize, aStride: usize, b: usize, bStride: usize, to: usize, stride: usize, rows: i32): void {
  combine(2, a, aStride, b, bStride, to, stride, rows);
}

export function div(a: usize, aStride: usize, b: usize, bStride: usize, to: usize, stride: usize, rows: i32): void {
  combine(3, a, aStride, b, bStride, to, stride, rows);
}

@inline
function combine(kind: i32, a: usize, aStride: usize, b: usize, bStride: usize, to: usize, stride: usize, rows: i32): void {
  for (; rows > 0; rows--, a += aStride, b += bStride, to += stride) {
    for (let at: usize = 0; at < stride; at += 32) {
      v128.store(to + at, operate(kind, v128.load(a + at), v128.load(b + at)));
      v128.store(to + at, operate(kind, v128.load(a + at, 16), v128.load(b + at, 16)), 16);
    }
  }
}

@inline
function operate(kind: i32, a: v128, b: v128): v128 {
  return kind == 0 ? f32x4.add(a, b) : kind == 1 ? f32x4.sub(a, b) : kind == 2 ? f32x4.mul(a, b) : f32x4.div(a, b);
}

export function relu(from: usize, to: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) v128.store(to + at, f32x4.max(v128.load(from + at), f32x4.splat(0)));
}

export function elu(from: usize, to: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    const x = v128.load(from + at);
    const below = f32x4.sub(exp(f32x4.pmin(x, f32x4.splat(0))), f32x4.splat(1));
    v128.store(to + at, f32x4.add(f32x4.pmax(x, f32x4.splat(0)), below));
  }
}

// For x up to 0: a power of two, times a Taylor series of the rest.
@inline
function exp(x: v128): v128 {
  x = f32x4.pmax(x, f32x4.splat(-64));
  const rounded = f32x4.add(f32x4.mul(x, f32x4.splat(<f32>Math.LOG2E)), f32x4.splat(ROUNDER));
  const rest = f32x4.sub(x, f32x4.mul(f32x4.sub(rounded, f32x4.splat(ROUNDER)), f32x4.splat(<f32>Math.LN2)));
  let series = f32x4.add(f32x4.mul(rest, f32x4.splat(<f32>(1.0 / 120))), f32x4.splat(<f32>(1.0 / 24)));
  series = f32x4.add(f32x4.mul(rest, series), f32x4.splat(<f32>(1.0 / 6)));
  series = f32x4.add(f32x4.mul(rest, series), f32x4.splat(0.5));
  series = f32x4.add(f32x4.mul(rest, series), f32x4.splat(1));
  series = f32x4.add(f32x4.mul(rest, series), f32x4.splat(1));
  return f32x4.mul(series, i32x4.add(i32x4.shl(rounded, 23), f32x4.splat(1)));
}

// Three passes over a row, so that the processor can overlap the groups.
export function softmax(from: usize, to: usize, stride: usize, width: usize, group: usize, rows: i32): void {
  const bytes = group * 4;
  const whole = bytes & ~15;
  for (; rows > 0; rows--, from += stride, to += stride) {
    for (let first: usize = 0; first < width * 4; first += bytes) {
      let peak = v128.load32_splat(from + first);
      for (let at = first; at < first + whole; at += 16) peak = f32x4.pmax(peak, v128.load(from + at));
      for (let at = first + whole; at < first + bytes; at += 4) peak = f32x4.pmax(peak, v128.load32_splat(from + at));
      peak = f32x4.pmax(peak, f32x4.shuffle(peak, peak, 2, 3, 0, 1));
      peak = f32x4.pmax(peak, f32x4.shuffle(peak, peak, 1, 0, 3, 2));
      for (let at = first; at < first + whole; at += 16) v128.store(to + at, f32x4.sub(v128.load(from + at), peak));
      for (let at = first + whole; at < first + bytes; at += 4) store<f32>(to + at, load<f32>(from + at) - f32x4.extract_lane(peak, 0));
    }
    for (let at: usize = 0; at < width * 4; at += 16) v128.store(to + at, exp(v128.load(to + at)));
    for (let first = to; first < to + width * 4; first += bytes) {
      let sums = f32x4.splat(0);
      for (let at = first; at < first + whole; at += 16) sums = f32x4.add(sums, v128.load(at));
      sums = f32x4.add(sums, f32x4.shuffle(sums, sums, 2, 3, 0, 1));
      let sum = f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1);
      for (let at = first + whole; at < first + bytes; at += 4) sum += load<f32>(at);
      for (let at = first; at < first + whole; at += 16) v128.store(at, f32x4.div(v128.load(at), f32x4.splat(sum)));
      for (let at = first + whole; at < first + bytes; at += 4) store<f32>(at, load<f32>(at) / sum);
    }
  }
}

export function quantize(from: usize, stride: usize, width: usize, range: i32, to: usize, units: usize, rows: i32): void {
  for (; rows > 0; rows--, from += stride, units += 4) {
    for (let at = width * 4; at < stride; at += 4) store<f32>(from + at, 0);
    // Compared as integers, so that a NaN wins and spoils the whole row.
    let peaks = f32x4.splat(1e-20);
    for (let at = from; at < from + stride; at += 32) {
      peaks = i32x4.max_s(peaks, i32x4.max_s(f32x4.abs(v128.load(at)), f32x4.abs(v128.load(at, 16))));
    }
    peaks = i32x4.max_s(peaks, i32x4.shuffle(peaks, peaks, 2, 3, 0, 1));
    peaks = i32x4.max_s(peaks, i32x4.shuffle(peaks, peaks, 1, 0, 3, 2));
    store<f32>(units, f32x4.extract_lane(peaks, 0) / <f32>range);
    const factor = f32x4.div(f32x4.splat(<f32>range), peaks);
    for (let at = from; at < from + stride; at += 32, to += 16) {
      v128.store(to, i16x8.narrow_i32x4_s(round(v128.load(at), factor), round(v128.load(at, 16), factor)));
    }
  }
}

@inline
function round(x: v128, factor: v128): v128 {
  return i32x4.sub(f32x4.add(f32x4.mul(x, factor), f32x4.splat(ROUNDER)), f32x4.splat(ROUNDER));
}

// A panel stays in the nearest cache while all rows pass it.
export function multiply(from: usize, units: usize, inputs: usize, weights: usize, scales: usize, to: usize, stride: usize, rows: usize): void {
  for (let column: usize = 0; column < stride; column += 64, weights += inputs * 16) {
    let row: usize = 0;
    for (; row + 2 <= rows; row += 2) {
      twoRows(from + row * inputs * 2, units + row * 4, inputs, weights, scales + column, to + row * stride + column, stride);
    }
    if (row < rows) oneRow(from + row * inputs * 2, units + row * 4, inputs, weights, scales + column, to + row * stride + column);
  }
}

@inline
function oneRow(from: usize, unit: usize, inputs: usize, weights: usize, scales: usize, to: usize): void {
  let a = i32x4.splat(0), b = a, c = a, d = a;
  const end = from + inputs * 2;
  do {
    const x = v128.load32_splat(from), y = v128.load32_splat(from, 4);
    a = dot(dot(a, x, v128.load8x8_s(weights, 0)), y, v128.load8x8_s(weights, 32));
    b = dot(dot(b, x, v128.load8x8_s(weights, 8)), y, v128.load8x8_s(weights, 40));
    c = dot(dot(c, x, v128.load8x8_s(weights, 16)), y, v128.load8x8_s(weights, 48));
    d = dot(dot(d, x, v128.load8x8_s(weights, 24)), y, v128.load8x8_s(weights, 56));
    weights += 64;
    from += 8;
  } while (from < end);
  storeScaled(to, a, b, c, d, unit, scales);
}

@inline
function twoRows(from: usize, units: usize, inputs: usize, weights: usize, scales: usize, to: usize, stride: usize): void {
  let a = i32x4.splat(0), b = a, c = a, d = a, e = a, f = a, g = a, h = a;
  const end = from + inputs * 2;
  do {
    const x = v128.load32_splat(from), y = v128.load32_splat(from + inputs * 2);
    let w = v128.load8x8_s(weights, 0);
    a = dot(a, x, w);
    e = dot(e, y, w);
    w = v128.load8x8_s(weights, 8);
    b = dot(b, x, w);
    f = dot(f, y, w);
    w = v128.load8x8_s(weights, 16);
    c = dot(c, x, w);
    g = dot(g, y, w);
    w = v128.load8x8_s(weights, 24);
    d = dot(d, x, w);
    h = dot(h, y, w);
    weights += 32;
    from += 4;
  } while (from < end);
  storeScaled(to, a, b, c, d, units, scales);
  storeScaled(to + stride, e, f, g, h, units + 4, scales);
}

@inline
function dot(sums: v128, pair: v128, weights: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(pair, weights));
}

@inline
function storeScaled(to: usize, a: v128, b: v128, c: v128, d: v128, unitAt: usize, scales: usize): void {
  const unit = v128.load32_splat(unitAt);
  v128.store(to, f32x4.mul(f32x4.convert_i32x4_s(a), f32x4.mul(unit, v128.load(scales, 0))), 0);
  v128.store(to, f32x4.mul(f32x4.convert_i32x4_s(b), f32x4.mul(unit, v128.load(scales, 16))), 16);
  v128.store(to, f32x4.mul(f32x4.convert_i32x4_s(c), f32x4.mul(unit, v128.load(scales, 32))), 32);
  v128.store(to, f32x4.mul(f32x4.convert_i32x4_s(d), f32x4.mul(unit, v128.load(scales, 48))), 48);
}
