import { findRig, Motion } from "@ai4anim/animation";
import type { Biped } from "@ai4anim/locomotion";
import type { CharacterWithBody } from "@ai4anim/retarget";

/** What the demo plays, and on whom. */
export interface Cast {
  /** The name of the model. */
  readonly model: string;
  /** Default: the mannequin. It shows only on a model that it fits. */
  readonly character?: CharacterWithBody;
}

export function isHumanoid({ skeleton }: Biped): boolean {
  return findRig(new Motion({ name: "rest", framerate: 1, ...skeleton, ...skeleton.rest })) !== undefined;
}
