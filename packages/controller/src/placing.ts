import { InputError, v3 } from "@ai4anim/math";
import { isList, requirePlace, type Vector } from "./command.js";
import type { Root } from "./frame.js";
import { PHASES, type Simulation } from "./simulation.js";

/** In leg lengths. A larger correction is a teleport, and a larger change of the ground under one is not eased. */
const [LONGEST_PUSH, HIGHEST_EASED_STEP] = [1.15, 0.12];

/** Puts one character where a game says, between its steps. Places are in the world's units. */
export class Placing {
  private readonly point = v3(0.5);
  private readonly from: Root = { x: 0, z: 0, yaw: 0 };
  private readonly to: Root = { x: 0, z: 0, yaw: 0 };

  /** Without a `phase`, the character gets one from where it is stood. */
  constructor(
    private readonly simulation: Simulation,
    private readonly phase: number | undefined,
  ) {}

  stand(position: Vector, yaw: number): void {
    const { point, simulation } = this;
    const place = this.read(position, yaw);
    // Places on a grid, and places that are scattered, both come out evenly spread.
    const mixed = Math.imul(Math.round(997 * point[0]) ^ Math.imul(Math.round(991 * point[2]), 40503), 0x9e3779b1);
    const phase = this.phase ?? Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16;
    simulation.reset(place, point[1] / simulation.scale, phase % PHASES);
  }

  teleport(position: Vector, yaw: number): void {
    this.carryTo(this.read(position, yaw));
    const hasHeight = isList(position) ? position.length > 2 : position.y !== undefined;
    this.arrive(hasHeight ? this.point[1] / this.simulation.scale : undefined);
  }

  correct(position: Vector): void {
    const { from, simulation } = this;
    const { steering, footwork, now } = simulation.locomotion;
    const to = this.read(position, simulation.display.root.yaw);
    this.carryTo(to);
    const x = to.x - from.x;
    const z = to.z - from.z;
    if (x * x + z * z > (LONGEST_PUSH * simulation.model.description.anatomy.legLength) ** 2) {
      this.arrive(undefined);
      return;
    }
    from.yaw = to.yaw = now.yaw;
    footwork.leaveBehind(from, to);
    steering.obstacle.notePush(x, z, steering.course);
    simulation.show();
  }

  /** Goes to where a capsule that is new, or was teleported, began a step of these seconds. */
  joinCapsule(seconds: number): void {
    const { to, simulation } = this;
    const { position, velocity } = simulation.movement.capsule.state;
    to.x = position[0] - seconds * velocity[0];
    to.z = position[2] - seconds * velocity[2];
    to.yaw = simulation.display.root.yaw;
    this.carryTo(to);
    this.arrive(position[1]);
  }

  /** In the model's units. The next call overwrites it. */
  private read(position: Vector, yaw: number): Root {
    const { point, to } = this;
    requirePlace(point, position, "A character cannot stand at");
    if (!Number.isFinite(Math.fround(yaw)))
      throw new InputError("bad-argument", `A character cannot stand with a yaw of ${yaw}. Give a finite number.`);
    to.x = point[0] / this.simulation.scale;
    to.z = point[2] / this.simulation.scale;
    to.yaw = yaw;
    return to;
  }

  private carryTo(to: Root): void {
    const { from } = this;
    const { locomotion, display, scale } = this.simulation;
    from.x = display.root.position[0] / scale;
    from.z = display.root.position[2] / scale;
    from.yaw = display.root.yaw;
    locomotion.carry(from, to);
    display.carry(from, to);
  }

  /** After a jump through space, the old ground and obstacles no longer hold. */
  private arrive(y: number | undefined): void {
    const { simulation } = this;
    const { flight, terrain } = simulation.movement;
    const before = flight.state.y;
    simulation.locomotion.steering.obstacle.forget();
    flight.moveTo(y ?? before);
    const most = terrain.query ? HIGHEST_EASED_STEP * simulation.model.description.anatomy.legLength : 0;
    if (Math.abs(flight.state.y - before) > most) simulation.resetLayers();
    else simulation.show();
  }
}
