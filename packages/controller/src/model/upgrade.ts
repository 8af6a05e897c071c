import type { Leg } from "@ai4anim/ik";
import { type Anatomy, chainLength, mean } from "@ai4anim/math";
import { MODEL_VERSION, type ModelDescription, skeletonOf } from "./description.js";
import { DEFAULT_TUNING } from "./tuning.js";

/** Version 1 had only legs, and found the rest of the body by these joint names. */
export type FirstDescription = Omit<ModelDescription, "anatomy" | "tuning"> & { readonly legs: readonly Leg[] };

export function upgradeDescription({ legs: stored, ...description }: FirstDescription): ModelDescription {
  const { names } = description.skeleton;
  const present = (...wanted: string[]): number[] => wanted.map((name) => names.indexOf(name)).filter((at) => at >= 0);
  const { rest } = skeletonOf(description);
  const legs = stored.map(({ hip, knee, ankle, soles, hinge }) => ({ chain: [hip, knee, ankle], soles, hinge }));
  const otherSide = (name: string): string =>
    name.replace(/^(Left|Right)/, (side) => (side === "Left" ? "Right" : "Left"));
  const anatomy: Anatomy = {
    legs,
    arms: ["Left", "Right"]
      .map((side) => ({ chain: present(`${side}Arm`, `${side}ForeArm`, `${side}Hand`) }))
      .filter(({ chain }) => chain.length === 3),
    spine: present("Spine", "Spine1", "Spine2"),
    look: present("Spine2", "Neck", "Head"),
    tail: [],
    mirror: names.map((name, joint) => present(otherSide(name))[0] ?? joint),
    root: {
      center: [0],
      across: ["UpLeg", "Arm"]
        .map((part) => present(`Left${part}`, `Right${part}`))
        .filter((pair): pair is [number, number] => pair.length === 2),
    },
    legLength: legs.length > 0 ? mean(legs.map(({ chain }) => chainLength(rest, chain))) : 1,
  };
  // Its network sidesteps with a square pelvis, and its feet fall behind if they are steered round each other.
  const tuning = { ...DEFAULT_TUNING, mostWaistTwist: 0, legClearance: 0 };
  return { ...description, version: MODEL_VERSION, anatomy, tuning };
}
