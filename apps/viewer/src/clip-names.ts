import type { DroppedFile } from "@ai4anim/ecs";

const stemOf = (name: string): string => name.replace(/\.[^./]*$/, "");

/** For each file, the shortest name that no other has: with its extension, its folder, or at last a number. */
export function distinctNames(files: readonly DroppedFile[], inUse: readonly string[]): string[] {
  const choices = files.map(({ name, path = name }) => {
    const inFolder = path.split("/").slice(-2).join("/");
    return [stemOf(name), stemOf(inFolder), name, inFolder];
  });
  const counts = [0, 1, 2, 3].map((level) => {
    const count = new Map<string, number>();
    for (const { [level]: name } of choices) count.set(name, (count.get(name) ?? 0) + 1);
    return count;
  });
  const taken = new Set(inUse);
  return choices.map((own) => {
    // An extension tells nothing apart from a clip that is listed without one.
    const wanted = taken.has(own[0]) ? own.slice(0, 2) : own;
    let name = wanted.find((choice, level) => counts[level].get(choice) === 1 && !taken.has(choice)) ?? own[0];
    for (let number = 2; taken.has(name); number++) name = `${own[0]} (${number})`;
    taken.add(name);
    return name;
  });
}
