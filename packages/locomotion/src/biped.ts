import type { Skeleton } from "@ai4anim/animation";
import {
  blendPoses,
  clamp,
  clonePose,
  InputError,
  lerp,
  localToWorld,
  type Pose,
  type Vec3,
  v3,
  vec3,
  worldToLocal,
  wrapAngle,
} from "@ai4anim/math";
import { type Command, type Goal, toGoal } from "./controller/command.js";
import { type Outlook, Simulation, TICK } from "./controller/simulation.js";
import { DEFAULT_MODEL_URL } from "./default-model.js";
import { LocomotionModel, type ModelSource } from "./model/locomotion-model.js";

export interface Placement {
  /** (x, z) in metres. Default: the origin. */
  position?: ArrayLike<number>;
  /** Radians about +Y from +Z. Default 0. */
  yaw?: number;
}

/** A longer step, as after a paused tab, is cut to this many seconds. */
const LONGEST_STEP = 1;
/** Ticks of standing before the first pose is shown, for the network to find its own stance. */
const SETTLING_TICKS = 60;

/** A character that walks and runs where it is told. It knows no input device, window or clock. */
export class Biped {
  readonly skeleton: Skeleton;
  readonly styles: readonly string[];
  /** Notices that must go with motion made from this model. */
  readonly credits: readonly string[];
  /** World positions and rotations of the skeleton's joints. Each update overwrites it; changing it has no effect. */
  readonly pose: Pose;
  /** The point on the ground below the hips, its velocity, and the heading in radians about +Y from +Z. */
  readonly root: { readonly position: Vec3; readonly velocity: Vec3; yaw: number } = {
    position: v3(),
    velocity: v3(),
    yaw: 0,
  };
  private simulation: Simulation;
  private goal: Goal;
  /** Seconds by which the simulation is ahead of the caller. */
  private lead = 0;
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(private readonly model: LocomotionModel) {
    this.skeleton = { hierarchy: model.skeleton.hierarchy, rest: clonePose(model.skeleton.rest) };
    this.styles = model.description.styles;
    this.credits = model.description.credits;
    this.pose = clonePose(model.skeleton.rest);
    this.simulation = new Simulation(model, { position: v3(), yaw: 0 });
    this.goal = toGoal({}, model.description);
  }

  /** The shipped model, or one of your own. The character stands at the origin, facing +Z. */
  static async load(source: ModelSource = DEFAULT_MODEL_URL): Promise<Biped> {
    const biped = new Biped(await LocomotionModel.load(source));
    await biped.reset();
    return biped;
  }

  /** Advances by `dt` seconds. Calls take effect in order, awaited or not. An unknown style throws and changes nothing. */
  async update(dt: number, command: Command = {}): Promise<void> {
    const goal = toGoal(command, this.model.description);
    await this.inTurn(() => this.advance(clamp(dt, 0, LONGEST_STEP) || 0, goal));
  }

  /** Stands the character somewhere, with no memory of its past. */
  async reset({ position = [0, 0], yaw = 0 }: Placement = {}): Promise<void> {
    const start = { position: v3(position[0], 0, position[1]), yaw };
    if (![...start.position, yaw].every((value) => Number.isFinite(Math.fround(value)))) {
      throw new InputError(
        "bad-argument",
        `A character cannot stand at (${position[0]}, ${position[1]}) with a yaw of ${yaw}.`,
      );
    }
    await this.inTurn(async () => {
      const [simulation, standing] = [new Simulation(this.model, start), toGoal({}, this.model.description)];
      for (let tick = 0; tick < SETTLING_TICKS; tick++) await simulation.tick(standing, start);
      [this.simulation, this.goal, this.lead] = [simulation, standing, 0];
      this.publish();
    });
  }

  /** What the character means to do next, for showing. It is worked out on request. */
  outlook(): Outlook {
    return this.simulation.outlook(this.goal);
  }

  /** Frees the network. */
  dispose(): Promise<void> {
    return this.inTurn(() => this.model.dispose());
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => {});
    return result;
  }

  private async advance(dt: number, goal: Goal): Promise<void> {
    this.goal = goal;
    // The margin stops rounding errors from adding a tick.
    for (this.lead -= dt; this.lead < -1e-9; this.lead += TICK) await this.simulation.tick(goal);
    this.publish();
  }

  /** Shows the caller's moment, which lies between the last two ticks. */
  private publish(): void {
    const [newer, older] = this.simulation.history;
    const { parents } = this.skeleton.hierarchy;
    const weight = clamp(this.lead / TICK);
    const [from, to] = [newer, older].map(({ pose }) => worldToLocal(clonePose(pose), pose, parents));
    localToWorld(this.pose, blendPoses(from, from, to, weight), parents);
    vec3.lerp(this.root.position, newer.position, older.position, weight);
    vec3.lerp(this.root.velocity, newer.velocity, older.velocity, weight);
    this.root.yaw = wrapAngle(lerp(newer.yaw, older.yaw, weight));
  }
}
