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

  /** 1 for the next leg, 0 for the others. */
  get next(): number[] {
    return this.legs.map((_, leg) => Number(leg === this.queue[0]));
  }

  /** Takes one contact per sole joint, leg after leg. Returns the legs that came down. */
  update(contacts: Float32Array): Leg[] {
    const landed: Leg[] = [];
    let firstSole = 0;
    for (const [leg, { soles }] of this.legs.entries()) {
      const contact = Math.max(...contacts.subarray(firstSole, firstSole + soles.length));
      const isPlanted = contact > (this.wasPlanted[leg] ? LIFTED_BELOW : PLANTED_ABOVE);
      if (this.wasPlanted[leg] && !isPlanted) this.queue = [...this.queue.filter((other) => other !== leg), leg];
      if (isPlanted && !this.wasPlanted[leg]) landed.push(this.legs[leg]);
      this.wasPlanted[leg] = isPlanted;
      firstSole += soles.length;
    }
    return landed;
  }
}
