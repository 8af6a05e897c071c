/** A value and its rate of change, as plain data. */
export interface Spring {
  value: number;
  rate: number;
}

export function createSpring(): Spring {
  return { value: 0, rate: 0 };
}

/** Moves a critically damped spring towards a goal. Its `stiffness` is in radians per second. Exact for any `dt`. */
export function pull(spring: Spring, goal: number, stiffness: number, dt: number): number {
  const gap = spring.value - goal;
  const push = spring.rate + stiffness * gap;
  const kept = Math.exp(-stiffness * dt);
  spring.value = goal + (gap + push * dt) * kept;
  spring.rate = (spring.rate - stiffness * push * dt) * kept;
  return spring.value;
}
