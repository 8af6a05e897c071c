import type { Skeleton } from "@ai4anim/animation";
import {
  between,
  blendPoses,
  clamp,
  clonePose,
  copyPose,
  flat,
  InputError,
  lerp,
  localToWorld,
  type Pose,
  type ReadonlyVec3,
  requirePositive,
  type Vec3,
  v3,
  vec3,
  vec3At,
  worldToLocal,
  wrapAngle,
} from "@ai4anim/math";
import { type Command, copyCommand, type Goal, toGoal } from "./controller/command.js";
import { Displacement } from "./controller/displacement.js";
import { findOutlook, type Outlook } from "./controller/outlook.js";
import { Performance } from "./controller/performance.js";
import { Pilot } from "./controller/pilot.js";
import { SharedNetwork } from "./controller/shared-network.js";
import { TICK } from "./controller/simulation.js";
import { defaultModel } from "./default-model.js";
import type { Ground } from "./layers/footing.js";
import { LocomotionModel, type ModelSource } from "./model/locomotion-model.js";
import type { Root } from "./model/path-features.js";

/** Where a character stands, in world space. */
export interface Placement {
  /** (x, z) in metres. Default: the origin. */
  position?: ArrayLike<number>;
  /** Radians about +Y from +Z. Default 0. */
  yaw?: number;
}

/** How a new character starts. */
export interface BipedOptions extends Placement {
  /** The character's size, where 1 is that of the model's skeleton. Its stride and top speeds grow with it. */
  scale?: number;
  ground?: Ground;
}

/** A foot that came down, in world space. */
export interface Footstep {
  /** The ankle's name in the skeleton. */
  readonly foot: string;
  /** On the ground below that ankle. */
  readonly position: Vec3;
  /** The character's, in m/s. */
  readonly speed: number;
}

/** A longer step, as after a paused tab, is cut to this many seconds. */
const LONGEST_STEP = 1;
/** Ticks of standing before the first pose is shown, for the network to find its own stance. */
const SETTLING_TICKS = 60;
/** A moment within this share of a tick is that tick. */
const ON_TICK = 1e-6;
/** In metres at human size. A smaller correction is rounding, and a larger one is a teleport. */
const [LEAST_PUSH, LONGEST_PUSH] = [1e-5, 1];

/** A character that walks and runs where it is told. It knows no input device, window or clock. */
export class Biped {
  readonly skeleton: Skeleton;
  readonly styles: readonly string[];
  /** Notices that must go with motion made from this model. */
  readonly credits: readonly string[];
  readonly scale: number;
  /** World positions and rotations of the skeleton's joints. Each update overwrites it; changing it has no effect. */
  readonly pose: Pose;
  /** The point on the ground below the hips, its velocity over the ground, and the heading in radians about +Y from +Z. */
  readonly root: { readonly position: Vec3; readonly velocity: Vec3; yaw: number } = {
    position: v3(),
    velocity: v3(),
    yaw: 0,
  };
  /** Feet and hips adapt to it. Default: level at 0. */
  ground: Ground | undefined;
  /** Called during `update`, when a foot comes down. */
  onFootstep: ((step: Footstep) => void) | undefined;
  private performance: Performance;
  private goal: Goal;
  private pilot: Pilot;
  private readonly spare: Pose;
  private readonly number: number;
  /** Seconds by which the simulation is ahead of the caller. */
  private lead = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private waitingTasks = 0;
  private isDisposed = false;

  private constructor(
    private readonly network: SharedNetwork,
    { scale = 1, ground }: BipedOptions,
  ) {
    const { skeleton, description } = network.model;
    this.number = network.joined;
    network.join();
    this.scale = scale;
    this.ground = ground;
    this.skeleton = { hierarchy: skeleton.hierarchy, rest: this.scaled(clonePose(skeleton.rest)) };
    this.styles = description.styles;
    this.credits = description.credits;
    this.pose = clonePose(this.skeleton.rest);
    this.spare = clonePose(this.pose);
    this.performance = new Performance(network, { position: v3(), yaw: 0 }, this.number);
    this.goal = toGoal({}, description);
    this.pilot = new Pilot(description, scale);
  }

  /** The shipped model, or one of your own. By default the character stands at the origin, facing +Z. */
  static async load(source?: ModelSource, options: BipedOptions = {}): Promise<Biped> {
    return Biped.create(new SharedNetwork(await LocomotionModel.load(source ?? (await defaultModel()))), options);
  }

  private static async create(network: SharedNetwork, options: BipedOptions): Promise<Biped> {
    const biped = new Biped(network, options);
    try {
      requirePositive("A character's scale", biped.scale);
      await biped.reset(options);
      return biped;
    } catch (error) {
      await biped.dispose();
      throw error;
    }
  }

  /** Another character on the same network. Those that are updated together, as with `Promise.all`, predict in staggered batches. */
  spawn(options: BipedOptions = {}): Promise<Biped> {
    return Biped.create(this.network, options);
  }

  /** Advances by `dt` seconds. Calls take effect in order, awaited or not. An unknown style throws and changes nothing. */
  async update(dt: number, command: Command = {}): Promise<void> {
    const kept = copyCommand(command, this.styles);
    await this.inTurn(() => this.advance(clamp(dt, 0, LONGEST_STEP) || 0, kept));
  }

  /** Stands the character somewhere, with no memory of its past. */
  async reset(placement: Placement = {}): Promise<void> {
    const start = this.toRoot(placement);
    await this.inTurn(async () => {
      const performance = new Performance(this.network, start, this.number);
      const standing = toGoal({}, this.network.model.description);
      for (let tick = 0; tick < SETTLING_TICKS; tick++) {
        await performance.simulation.beginTick(standing);
        performance.simulation.finishTick(standing, start);
      }
      performance.settle(standing, this.modelGround);
      [this.performance, this.goal, this.lead] = [performance, standing, 0];
      this.pilot = new Pilot(this.network.model.description, this.scale);
      this.publish();
    });
  }

  /** Moves and turns the character in mid-stride, feet and all. What is left out stays as it is. */
  async teleport(placement: Placement): Promise<void> {
    const { position, yaw } = placement;
    const given = this.toRoot(placement);
    await this.inTurn(async () => {
      const from = this.modelPosition;
      this.carry(
        new Displacement(from, position ? given.position : from, yaw === undefined ? 0 : given.yaw - this.root.yaw),
      );
    });
  }

  /**
   * Takes the (x, z) that the game's collisions allow. Planted feet stay, and a character that is held up walks along
   * the obstacle, or stands, until the corrections end.
   */
  async correctPosition(position: ArrayLike<number>): Promise<void> {
    const to = this.toRoot({ position }).position;
    await this.inTurn(async () => {
      const from = this.modelPosition;
      const length = vec3.distance(from, to);
      if (length > LONGEST_PUSH) this.carry(new Displacement(from, to));
      else if (length > LEAST_PUSH) {
        this.pilot.notePush(between(from, to));
        this.performance.displace(new Displacement(from, to), false);
        this.publish();
      }
    });
  }

  /** What the character means to do next, for showing. It is worked out on request. */
  outlook(): Outlook {
    const { path, poses, contacts } = findOutlook(this.performance.simulation, this.goal, this.network.model);
    for (const pose of [path, ...poses]) {
      this.scaled(pose);
      for (let y = 1; y < pose.positions.length; y += 3) pose.positions[y] += this.root.position[1];
    }
    path.velocities.set(path.velocities.map((value) => value * this.scale));
    return { path, poses, contacts };
  }

  /** Frees the network, once every character that shares it is disposed of. */
  async dispose(): Promise<void> {
    if (this.isDisposed) return;
    const left = this.inTurn(() => this.network.leave());
    this.isDisposed = true;
    await left;
  }

  private get modelPosition(): vec3 {
    return vec3.scale(v3(), flat(this.root.position), 1 / this.scale);
  }

  private get modelGround(): Ground | undefined {
    const { ground, scale } = this;
    return ground && ((x, z) => (ground(x * scale, z * scale) ?? 0) / scale);
  }

  private scaled(pose: Pose): Pose {
    for (let i = 0; i < pose.positions.length; i++) pose.positions[i] *= this.scale;
    return pose;
  }

  private toRoot({ position = [0, 0], yaw = 0 }: Placement): Root {
    if (
      ![position[0], position[1], yaw].every((value) => Number.isFinite(Math.fround(value))) ||
      position.length !== 2
    ) {
      const place = Array.from(position).join(", ");
      throw new InputError(
        "bad-argument",
        `A character cannot stand at (${place}) with a yaw of ${yaw}. Give finite numbers, and a position as (x, z).`,
      );
    }
    return { position: v3(position[0] / this.scale, 0, position[1] / this.scale), yaw };
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    if (this.isDisposed) throw new InputError("disposed", "This character has been disposed of.");
    if (this.waitingTasks++ === 0) this.network.countWorking(1);
    const result = this.queue.then(task).finally(() => --this.waitingTasks === 0 && this.network.countWorking(-1));
    this.queue = result.catch(() => {});
    return result;
  }

  private carry(move: Displacement): void {
    this.performance.displace(move, true);
    const [x, height, z] = this.performance.shown[0].position;
    if (Math.abs((this.modelGround?.(x, z) ?? 0) - height) > 0.1) this.performance.settle(this.goal, this.modelGround);
    this.pilot.forget();
    this.publish();
  }

  private async advance(dt: number, command: Command): Promise<void> {
    const { performance, pilot, scale } = this;
    const { simulation } = performance;
    const lookAt: ReadonlyVec3 | undefined = command.lookAt && vec3.scale(v3(), vec3At(command.lookAt, 0), 1 / scale);
    const steps: Footstep[] = [];
    pilot.noteUpdate(dt);
    // The margin stops rounding errors from adding a tick.
    for (this.lead -= dt; this.lead < -1e-9; this.lead += TICK) {
      this.goal = pilot.goal(command, simulation);
      const predicting = simulation.beginTick(this.goal);
      if (predicting) await predicting;
      const landed = simulation.finishTick(this.goal);
      performance.dress(this.goal, this.modelGround, lookAt);
      for (const { ankle } of landed) {
        const { pose, velocity } = performance.shown[0];
        const [x, , z] = vec3.scale(v3(), vec3At(pose.positions, ankle), scale);
        const foot = this.skeleton.hierarchy.names[ankle];
        steps.push({ foot, position: v3(x, this.ground?.(x, z) ?? 0, z), speed: scale * vec3.length(velocity) });
      }
    }
    this.publish();
    for (const step of steps) this.onFootstep?.(step);
  }

  /** Shows the caller's moment, which lies between the last two ticks. */
  private publish(): void {
    const { shown } = this.performance;
    const { position, velocity } = this.root;
    const { parents, parentFirst } = this.skeleton.hierarchy;
    const { pose, spare } = this;
    const newer = shown[0];
    const older = shown[1];
    const weight = clamp(this.lead / TICK);
    if (weight < ON_TICK) copyPose(pose, newer.pose);
    else {
      worldToLocal(pose, newer.pose, parents, parentFirst);
      worldToLocal(spare, older.pose, parents, parentFirst);
      localToWorld(pose, blendPoses(pose, pose, spare, weight), parents, parentFirst);
    }
    if (this.scale !== 1) this.scaled(pose);
    vec3.scale(position, vec3.lerp(position, newer.position, older.position, weight), this.scale);
    vec3.scale(velocity, vec3.lerp(velocity, newer.velocity, older.velocity, weight), this.scale);
    this.root.yaw = wrapAngle(lerp(newer.yaw, older.yaw, weight));
  }
}
