import type { Leg } from "@ai4anim/ik";
import { between, clamp, flat, type Pose, type Vec3, vec3, vec3At } from "@ai4anim/math";

/** The foot to hold is the one of least cost: its speed in m/s, plus these for each metre of height, for a contact, and for having been held. */
const COSTS = { height: 8.2, contact: -1.3, held: -0.22 };
/** It is held if it is below this many metres and m/s, and if the body is below this many m/s, where a run's flight begins. */
const [HIGHEST, FASTEST, RUNNING] = [0.08, 4, 2.45];

/**
 * A body that is not in the air stands on something. In a sharp turn or a sudden start the network may call no foot planted
 * while one skims the floor, and that one is then held.
 */
export class Support {
  private readonly soles: { leg: number; joint: number; height: number }[];
  private previous: Vec3[] | undefined;
  private bearing = -1;

  constructor(
    rest: Pose,
    private readonly legs: readonly Leg[],
  ) {
    this.soles = legs.flatMap(({ soles }, leg) =>
      soles.map((joint) => ({ leg, joint, height: vec3At(rest.positions, joint)[1] })),
    );
  }

  forget(): void {
    this.previous = undefined;
  }

  /** Takes one predicted contact per sole, leg after leg, and returns those to lock by, for each leg. */
  apply(pose: Pose, contacts: ArrayLike<number>, speed: number, dt: number): number[][] {
    const points = this.soles.map(({ joint }) => vec3At(pose.positions, joint));
    const clearances = this.soles.map(({ height }, i) => points[i][1] - height);
    const speeds = points.map((point, i) => vec3.length(flat(between(this.previous?.[i] ?? point, point))) / dt);
    this.previous = points;
    const costs = this.soles.map(
      ({ leg }, i) =>
        speeds[i] +
        COSTS.height * clearances[i] +
        COSTS.contact * contacts[i] +
        COSTS.held * Number(leg === this.bearing),
    );
    const best = costs.indexOf(Math.min(...costs));
    this.bearing = this.soles[best].leg;
    const held =
      clamp((HIGHEST - clearances[best]) / 0.02) *
      clamp((FASTEST - speeds[best]) / 0.5) *
      clamp((RUNNING - speed) / 0.5);
    const borne = this.soles.map((_, i) => Math.max(contacts[i], i === best ? held : 0));
    return this.legs.map((_, leg) => borne.filter((_, i) => this.soles[i].leg === leg));
  }
}
