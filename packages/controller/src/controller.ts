import {
  type Anatomy,
  clonePose,
  InputError,
  type Pose,
  requireCount,
  requirePositive,
  type Vec3,
  v3,
} from "@ai4anim/math";
import type { ActionClip } from "./actions/action-clip.js";
import { type JointRole, jointOf } from "./actions/body-parts.js";
import type { ActionEvent, PlayingAction, PlayOptions } from "./actions/playlist.js";
import { type Command, requirePlace, type Vector } from "./command.js";
import type { Root } from "./frame.js";
import { findIntention, type Intention } from "./intention.js";
import type { Ground, Layer } from "./layers/layer.js";
import type { ControllerSkeleton, CreatureDescription } from "./model/description.js";
import { createModel, settleModel } from "./model/load-model.js";
import type { Model, ModelOptions } from "./model/model.js";
import { type ModelSource, readModel } from "./model/model-files.js";
import type { Tuning } from "./model/tuning.js";
import { SavedGame } from "./saved-game.js";
import { type Detail, type Footstep, PHASES, Simulation } from "./simulation.js";
import type { Snapshot } from "./snapshot.js";

/** Where a character stands, in world space. */
export interface Placement {
  /** Over the ground, in metres. Default: the origin. */
  position?: Vector;
  /** Radians about +Y from +Z. Default 0. */
  yaw?: number;
}

/** How a new character starts. */
export interface CharacterOptions extends Placement {
  /** The character's size, where 1 is that of the model's skeleton. Its stride and top speeds grow with it. */
  scale?: number;
  /** In place of `scale`: the size at which its legs are this long, from hip to ankle, as those of your own character are. */
  legLength?: number;
  ground?: Ground;
  /** A whole number that says on which ticks it predicts. Default: one from where it starts, which spreads a crowd's work. */
  phase?: number;
}

/** Settings for {@link Controller.load}. */
export interface ControllerOptions extends CharacterOptions, ModelOptions {}

/** In leg lengths. A larger correction is a teleport, and a larger change of the ground under one is not eased. */
const [LONGEST_PUSH, HIGHEST_EASED_STEP] = [1.15, 0.12];
const STAND: Command = {};

/** A character that goes where it is told. It knows no input device, window or clock. */
export class Controller {
  /** At the character's scale. */
  readonly skeleton: ControllerSkeleton;
  /** At the model's own size. */
  readonly anatomy: Anatomy;
  readonly tuning: Tuning;
  /** At the model's own size. Absent for a person. */
  readonly creature: CreatureDescription | undefined;
  readonly styles: readonly string[];
  /** Notices that must go with motion made from this model. */
  readonly credits: readonly string[];
  readonly scale: number;
  /** World positions and rotations of the skeleton's joints. Each step overwrites it; changing it has no effect. */
  readonly pose: Pose;
  /** The point on the ground below the body, its velocity over the ground, and the heading in radians about +Y from +Z. */
  readonly root: { readonly position: Vec3; readonly velocity: Vec3; yaw: number };
  /** What is laid over the locomotion, in order. Add your own, or take ours away. */
  readonly layers: Layer[];
  /** Called at the end of a step, for each foot that came down in it. */
  onFootstep: ((step: Footstep) => void) | undefined;
  /** Called at the end of a step, for each event that an action passed in it, and for each that ended. */
  onAction: ((event: ActionEvent) => void) | undefined;
  /** @internal */
  readonly simulation: Simulation;
  private readonly savedGame: SavedGame;
  private readonly phase: number | undefined;
  private readonly point = v3(0.5);
  private readonly from: Root = { x: 0, z: 0, yaw: 0 };
  private readonly to: Root = { x: 0, z: 0, yaw: 0 };

  /** @internal */
  constructor(model: Model, options: CharacterOptions) {
    const size = model.description.anatomy.legLength;
    const { legLength = size, scale = legLength / size, ground, phase, ...placement } = options;
    requirePositive("A character's leg length", legLength);
    requirePositive("A character's scale", scale);
    if (phase !== undefined) requireCount("A character's phase", phase, 0);
    const rest = clonePose(model.skeleton.rest);
    rest.positions.set(rest.positions.map((value) => value * scale));
    this.skeleton = { hierarchy: model.skeleton.hierarchy, rest };
    ({ anatomy: this.anatomy, tuning: this.tuning, credits: this.credits } = model.description);
    this.creature = model.description.creature;
    this.styles = model.styles;
    this.scale = scale;
    this.phase = phase;
    this.simulation = new Simulation(model, scale);
    this.savedGame = new SavedGame(this.simulation);
    ({ pose: this.pose, root: this.root } = this.simulation.display);
    this.layers = this.simulation.layers;
    this.ground = ground;
    this.stand(placement);
  }

  /** Loads "biped" (the default), another shipped model, a folder, a URL or a model's files. Nothing else is asynchronous. */
  static async load(source?: ModelSource, options: ControllerOptions = {}): Promise<Controller> {
    const model = await createModel(await readModel(source), options);
    await settleModel(model);
    return new Controller(model, options);
  }

  /** Feet and hips adapt to it. Default: level at 0. */
  get ground(): Ground | undefined {
    return this.simulation.ground;
  }

  set ground(ground: Ground | undefined) {
    this.simulation.ground = ground;
  }

  /** How much work the character gets. It may change at any time. Default "near". */
  get detail(): Detail {
    return this.simulation.detail;
  }

  set detail(detail: Detail) {
    if (detail !== "near" && detail !== "far")
      throw new InputError("bad-argument", `A character's detail is "near" or "far", not "${detail}".`);
    this.simulation.detail = detail;
  }

  /** The names that `play` takes. */
  get actions(): readonly string[] {
    return this.simulation.model.actions.names;
  }

  /** The actions that are being played, oldest first. */
  get playing(): readonly PlayingAction[] {
    return this.simulation.acting.playlist.state.playing;
  }

  /** Adds clips to play, for all characters that share this model. `toActions` makes them from any motion. */
  addActions(clips: Readonly<Record<string, ActionClip>>): void {
    this.simulation.model.actions.add(clips);
  }

  /** Plays a clip over the locomotion, from the next step on. An unknown name or a bad option throws and changes nothing. */
  play(name: string, options: PlayOptions = {}): void {
    this.simulation.acting.playlist.play(name, options);
  }

  /** Blends an action out. Default: all of them. */
  stop(name?: string): void {
    this.simulation.acting.playlist.stop((playing) => name === undefined || playing.name === name);
  }

  /** The index of a joint in `skeleton` and `pose`. */
  joint(role: JointRole): number {
    return jointOf(role, this.anatomy);
  }

  /** Advances by `dt` seconds. An unknown style throws and changes nothing. */
  step(dt: number, command: Command = STAND): void {
    const { simulation } = this;
    const { model } = simulation;
    const evaluator = model.requireEvaluator();
    this.beginStep(dt, command);
    for (let input = simulation.advance(); input; input = simulation.advance()) {
      evaluator.run(input, model.answer, 1);
      simulation.answer(model.answer);
    }
    this.endStep();
  }

  /** Stands the character somewhere, with no memory of its past. */
  reset(placement: Placement = {}): void {
    this.stand(placement);
  }

  /** Moves and turns the character in mid-stride, feet and all. What is left out stays as it is. */
  teleport({ position = this.root.position, yaw = this.root.yaw }: Placement): void {
    this.carryTo(this.readPlace(position, yaw));
    this.arrive();
  }

  /**
   * Takes the place that the game's collisions allow. Planted feet stay, and a character that is held up walks along
   * the obstacle, or stands, until the corrections end.
   */
  correctPosition(position: Vector): void {
    const { from } = this;
    const { steering, footwork, now } = this.simulation.locomotion;
    const to = this.readPlace(position, this.root.yaw);
    this.carryTo(to);
    const x = to.x - from.x;
    const z = to.z - from.z;
    if (x * x + z * z > (LONGEST_PUSH * this.anatomy.legLength) ** 2) {
      this.arrive();
      return;
    }
    from.yaw = to.yaw = now.yaw;
    footwork.leaveBehind(from, to);
    steering.obstacle.notePush(x, z, steering.course);
    this.simulation.show();
  }

  /** What the character means to do next, for showing. `pathTimes` are rising seconds from now. */
  intention(pathTimes: ArrayLike<number> = this.simulation.model.features.context.pathTimes): Intention {
    return findIntention(this.simulation, pathTimes);
  }

  /** All that the character remembers, as plain JSON: for saved games, rollback and replays. */
  snapshot(): Snapshot {
    return this.savedGame.save();
  }

  /** Goes back to a snapshot of a character with the same model, scale and layers. One that does not fit throws and changes nothing. */
  restore(snapshot: Snapshot): void {
    this.savedGame.load(snapshot);
  }

  /** @internal */
  beginStep(dt: number, command: Command): void {
    this.simulation.begin(dt, command);
    this.simulation.keepsFootsteps = this.onFootstep !== undefined;
    this.savedGame.follow(command.route);
  }

  /** @internal */
  endStep(): void {
    this.simulation.show();
    this.reportFootsteps();
  }

  /** @internal */
  reportFootsteps(): void {
    const { footsteps } = this.simulation;
    if (footsteps.length > 0) for (const step of footsteps.splice(0)) this.onFootstep?.(step);
    const { events } = this.simulation.acting.playlist;
    if (events.length > 0) for (const event of events.splice(0)) this.onAction?.(event);
  }

  private stand({ position = [0, 0], yaw = 0 }: Placement): void {
    const place = this.readPlace(position, yaw);
    // Places on a grid, and places that are scattered, both come out evenly spread.
    const mixed = Math.imul(
      Math.round(997 * this.point[0]) ^ Math.imul(Math.round(991 * this.point[2]), 40503),
      0x9e3779b1,
    );
    this.simulation.reset(place, (this.phase ?? Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16) % PHASES);
  }

  /** In the model's units. The next call overwrites it. */
  private readPlace(position: Vector, yaw: number): Root {
    const { point, to, scale } = this;
    requirePlace(point, position, "A character cannot stand at");
    if (!Number.isFinite(Math.fround(yaw)))
      throw new InputError("bad-argument", `A character cannot stand with a yaw of ${yaw}. Give a finite number.`);
    to.x = point[0] / scale;
    to.z = point[2] / scale;
    to.yaw = yaw;
    return to;
  }

  private carryTo(to: Root): void {
    const { from, root, scale, simulation } = this;
    from.x = root.position[0] / scale;
    from.z = root.position[2] / scale;
    from.yaw = root.yaw;
    simulation.locomotion.carry(from, to);
    simulation.display.carry(from, to);
  }

  /** After a jump through space, the old ground and obstacles no longer hold. */
  private arrive(): void {
    const { simulation, scale, to } = this;
    const height = (this.ground?.(to.x * scale, to.z * scale) ?? 0) / scale;
    simulation.locomotion.steering.obstacle.forget();
    if (Math.abs(height - simulation.display.ticks[0].y) > HIGHEST_EASED_STEP * this.anatomy.legLength)
      simulation.resetLayers();
    else simulation.show();
  }
}
