export interface Tolerance {
  readonly abs: number;
  readonly rel?: number;
}

const isList = (value: unknown): value is ArrayLike<unknown> => Array.isArray(value) || ArrayBuffer.isView(value);

/** Nested lists and typed arrays as one plain list. */
export function flatten<Item = number>(value: unknown): Item[] {
  const items: Item[] = [];
  const add = (part: unknown): void => {
    if (!isList(part)) items.push(part as Item);
    else for (let i = 0; i < part.length; i++) add(part[i]);
  };
  add(value);
  return items;
}

/** Throws at the first difference. Numbers may differ by the tolerance; the nesting of lists of numbers is ignored. */
export function expectClose(
  actual: unknown,
  expected: unknown,
  tolerance: Tolerance | number = 1e-5,
  path = "value",
): void {
  const { abs, rel = 0 } = typeof tolerance === "number" ? { abs: tolerance } : tolerance;
  const isNear = (found: unknown, wanted: unknown): boolean =>
    typeof found === "number" && typeof wanted === "number" && Math.abs(found - wanted) <= abs + rel * Math.abs(wanted);
  if (isList(expected)) {
    const [actualItems, expectedItems] = [flatten<unknown>(actual), flatten<unknown>(expected)];
    if (actualItems.length !== expectedItems.length)
      throw new Error(`${path} has ${actualItems.length} items, not ${expectedItems.length}`);
    for (const [i, item] of expectedItems.entries())
      if (!isNear(actualItems[i], item)) expectClose(actualItems[i], item, tolerance, `${path}[${i}]`);
  } else if (typeof expected === "object" && expected !== null) {
    for (const [key, item] of Object.entries(expected))
      expectClose((actual as Record<string, unknown>)?.[key], item, tolerance, `${path}.${key}`);
  } else {
    const [single, ...others] = flatten<unknown>(actual);
    if (others.length > 0 || !(isNear(single, expected) || single === expected))
      throw new Error(`${path} is ${actual}, not ${expected}`);
  }
}
