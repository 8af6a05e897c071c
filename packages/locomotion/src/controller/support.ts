import type { Leg } from "@ai4anim/ik";
import { between, clamp, flat, type Pose, type Vec3, vec3, vec3At } from "@ai4anim/math";

/** The foot to hold is the one of least cost: its speed in m/s, plus these for each metre of height, for a contact, and for having been held. */
const COSTS = { height: 8.2, contact: -1.3, held: -0.22 };
/** It is held if it is below this many metres and m/s, and if the body is below this many m/s, where a run's flight begins. */
const [HIGHEST, FASTEST, RUNNING] = [0.08, 4, 2.45];

interface Sole {
  readonly leg: number;
  /** Among the soles of its leg. */
  readonly place: number;
  readonly joint: number;
  /** When planted. */
  readonly height: number;
  readonly previous: Vec3;
}

/**
 * A body that is not in the air stands on something. In a sharp turn or a sudden start the network may call no foot planted
 * while one skims the floor, and that one is then held.
 */
export class Support {
  private readonly soles: readonly Sole[];
  /** For each leg, a contact per sole. */
  private readonly borne: number[][];
  private hasPrevious = false;
  private bearing = -1;

  constructor(rest: Pose, legs: readonly Leg[]) {
    this.soles = legs.flatMap(({ soles }, leg) =>
      soles.map((joint, place) => {
        const previous = vec3At(rest.positions, joint);
        return { leg, place, joint, height: previous[1], previous };
      }),
    );
    this.borne = legs.map(({ soles }) => soles.map(() => 0));
  }

  forget(): void {
    this.hasPrevious = false;
  }

  /** Takes one predicted contact per sole, leg after leg, and returns those to lock by, for each leg. */
  apply(pose: Pose, contacts: Float32Array, bodySpeed: number, dt: number): readonly (readonly number[])[] {
    const { soles, borne } = this;
    let best = soles[0];
    let leastCost = Number.POSITIVE_INFINITY;
    let held = 0;
    for (let i = 0; i < soles.length; i++) {
      const { leg, place, joint, height, previous } = soles[i];
      const point = vec3At(pose.positions, joint);
      const clearance = point[1] - height;
      const speed = this.hasPrevious ? vec3.length(flat(between(previous, point))) / dt : 0;
      const cost =
        speed + COSTS.height * clearance + COSTS.contact * contacts[i] + (leg === this.bearing ? COSTS.held : 0);
      if (cost < leastCost) {
        best = soles[i];
        leastCost = cost;
        held =
          clamp((HIGHEST - clearance) / 0.02) * clamp((FASTEST - speed) / 0.5) * clamp((RUNNING - bodySpeed) / 0.5);
      }
      vec3.copy(previous, point);
      borne[leg][place] = Math.max(contacts[i], 0);
    }
    this.hasPrevious = true;
    this.bearing = best.leg;
    borne[best.leg][best.place] = Math.max(borne[best.leg][best.place], held);
    return borne;
  }
}
