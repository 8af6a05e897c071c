import type { Leg } from "@ai4anim/ik";
import { indices } from "@ai4anim/math";

/** Contacts; the gap between the two keeps a wavering one from counting as steps. */
const [LIFTED_BELOW, PLANTED_ABOVE] = [0.4, 0.6];

/**
 * Says which leg should step next: the one that stepped longest ago. From an even stance either could, and a network
 * left to choose blends both, which glides with neither foot lifted.
 */
export class StepOrder {
  /** Legs, the next to step first. */
  private queue: number[];
  private readonly wasPlanted: boolean[];

  constructor(private readonly legs: readonly Leg[]) {
    this.queue = indices(legs.length);
    this.wasPlanted = legs.map(() => true);
  }

  get next(): number {
    return this.queue[0];
  }

  /** Takes one contact per sole joint, leg after leg. Returns the legs that came down. */
  update(contacts: Float32Array): Leg[] {
    const landed: Leg[] = [];
    for (let leg = 0, sole = 0; leg < this.legs.length; leg++) {
      const threshold = this.wasPlanted[leg] ? LIFTED_BELOW : PLANTED_ABOVE;
      let isPlanted = false;
      for (const end = sole + this.legs[leg].soles.length; sole < end; sole++) isPlanted ||= contacts[sole] > threshold;
      if (this.wasPlanted[leg] && !isPlanted) this.queue = [...this.queue.filter((other) => other !== leg), leg];
      if (isPlanted && !this.wasPlanted[leg]) landed.push(this.legs[leg]);
      this.wasPlanted[leg] = isPlanted;
    }
    return landed;
  }
}
