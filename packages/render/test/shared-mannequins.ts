import { vi } from "vitest";

// A mannequin takes a second to make, and a file's tests mostly show the same skeleton.
vi.mock("@ai4anim/animation/mannequin", async (original) => {
  const [module, made] = [await original(), {}];
  const createMannequin = (source, ...rest) => {
    const key = `${source.hierarchy.names} ${source.rest?.positions[1]}`;
    made[key] ??= module.createMannequin(source, ...rest);
    return made[key];
  };
  return { ...module, createMannequin };
});
