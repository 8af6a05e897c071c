import {
  type Anatomy,
  clonePose,
  InputError,
  type Pose,
  requireCount,
  requirePositive,
  type Vec3,
} from "@ai4anim/math";
import type { ActionClip } from "./actions/action-clip.js";
import { type JointRole, jointOf } from "./actions/body-parts.js";
import type { ActionEvent, PlayingAction, PlayOptions } from "./actions/playlist.js";
import type { JumpOptions } from "./air/flight.js";
import type { Command, Vector } from "./command.js";
import type { Ground, GroundQuery } from "./ground/terrain.js";
import { findIntention, type Intention } from "./intention.js";
import type { Layer } from "./layers/layer.js";
import type { ControllerSkeleton, CreatureDescription } from "./model/description.js";
import { createModel, settleModel } from "./model/load-model.js";
import type { Model, ModelOptions } from "./model/model.js";
import { type ModelSource, readModel } from "./model/model-files.js";
import type { Tuning } from "./model/tuning.js";
import { Placing } from "./placing.js";
import { SavedGame } from "./saved-game.js";
import { type Detail, type Footstep, Simulation } from "./simulation.js";
import type { Snapshot } from "./snapshot.js";

/** Where a character stands, in world space. */
export interface Placement {
  /** In metres. The ground is sought from its height; without a `ground`, that is the floor's. Default: the origin. */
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
  ground?: GroundQuery;
  /** A whole number that says on which ticks it predicts. Default: one from where it starts, which spreads a crowd's work. */
  phase?: number;
}

/** Settings for {@link Controller.load}. */
export interface ControllerOptions extends CharacterOptions, ModelOptions {}

const STAND: Command = {};
const ORIGIN: Vector = [0, 0];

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
  /** The point on the ground below the body, which in the air flies with it; its velocity; and the heading in radians about +Y from +Z. */
  readonly root: { readonly position: Vec3; readonly velocity: Vec3; yaw: number };
  /** What is laid over the locomotion, in order. Add your own, or take ours away. */
  readonly layers: Layer[];
  /** Called at the end of a step, for each foot that came down in it. */
  onFootstep: ((step: Footstep) => void) | undefined;
  /** Called at the end of a step, for each event that an action passed in it, and for each that ended. */
  onAction: ((event: ActionEvent) => void) | undefined;
  /** Called at the end of a step in which a jump or a fall ended, with the speed of the descent in m/s. */
  onLand: ((speed: number) => void) | undefined;
  /** @internal */
  readonly simulation: Simulation;
  private readonly savedGame: SavedGame;
  private readonly placing: Placing;

  /** @internal */
  constructor(model: Model, options: CharacterOptions) {
    const size = model.description.anatomy.legLength;
    const { legLength = size, scale = legLength / size, ground, phase, position = ORIGIN, yaw = 0 } = options;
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
    this.simulation = new Simulation(model, scale);
    this.placing = new Placing(this.simulation, phase);
    this.savedGame = new SavedGame(this.simulation);
    ({ pose: this.pose, root: this.root } = this.simulation.display);
    this.layers = this.simulation.layers;
    this.ground = ground;
    this.placing.stand(position, yaw);
  }

  /** Loads "biped" (the default), another shipped model, a folder, a URL or a model's files. Nothing else is asynchronous. */
  static async load(source?: ModelSource, options: ControllerOptions = {}): Promise<Controller> {
    const model = await createModel(await readModel(source), options);
    await settleModel(model);
    return new Controller(model, options);
  }

  /** Feet and hips adapt to it. Default: level, at the height where the character was stood. */
  get ground(): (Ground & GroundQuery) | undefined {
    return this.simulation.movement.terrain.query as (Ground & GroundQuery) | undefined;
  }

  set ground(ground: GroundQuery | undefined) {
    this.simulation.movement.terrain.query = ground;
  }

  get isAirborne(): boolean {
    return this.simulation.movement.flight.isAirborne;
  }

  /** Of each leg: 0 as it lands, 0.5 as it lifts, and 1 as it lands again. It waits at 0.25 in a stand. */
  get phases(): ArrayLike<number> {
    return this.simulation.locomotion.phases;
  }

  /** The velocity that an action's root motion asks for, in m/s, for a game that moves the character itself. */
  get rootMotion(): Readonly<Vec3> {
    return this.simulation.movement.acting.velocity;
  }

  /** In m/s, for travel at an angle to the way that the character faces, in radians to its left. */
  topSpeed(angle = 0): number {
    return this.scale * this.simulation.locomotion.steering.topSpeedAt(angle);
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
    return this.simulation.movement.acting.playlist.state.playing;
  }

  /** Adds clips to play, for all characters that share this model. `toActions` makes them from any motion. */
  addActions(clips: Readonly<Record<string, ActionClip>>): void {
    this.simulation.model.actions.add(clips);
  }

  /** Plays a clip over the locomotion, from the next step on. An unknown name or a bad option throws and changes nothing. */
  play(name: string, options: PlayOptions = {}): void {
    this.simulation.movement.play(name, options);
  }

  /** Blends an action out. Default: all of them. */
  stop(name?: string): void {
    this.simulation.movement.acting.playlist.stop((playing) => name === undefined || playing.name === name);
  }

  /** Pushes off and flies at its present speed. Returns false, and does nothing, in a jump, in the air or with a capsule. */
  jump(options: JumpOptions = {}): boolean {
    return this.simulation.movement.jump(options);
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
  reset({ position = ORIGIN, yaw = 0 }: Placement = {}): void {
    this.placing.stand(position, yaw);
  }

  /** Moves and turns the character in mid-stride, feet and all. What is left out stays as it is. */
  teleport({ position = [this.root.position[0], this.root.position[2]], yaw = this.root.yaw }: Placement): void {
    this.placing.teleport(position, yaw);
  }

  /**
   * Takes the place that the game's collisions allow. Planted feet stay, and a character that is held up walks along
   * the obstacle, or stands, until the corrections end.
   */
  correctPosition(position: Vector): void {
    this.placing.correct(position);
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
    const seconds = this.simulation.begin(dt, command);
    if (command.capsule && this.simulation.movement.capsule.take(command.capsule, seconds))
      this.placing.joinCapsule(seconds);
    this.simulation.keepsFootsteps = this.onFootstep !== undefined;
    this.savedGame.follow(command.route);
  }

  /** @internal */
  endStep(): void {
    this.simulation.show();
    this.report();
  }

  /** @internal */
  report(): void {
    const { footsteps, landings, events } = this.simulation;
    this.simulation.hasNews = false;
    if (footsteps.length > 0) for (const step of footsteps.splice(0)) this.onFootstep?.(step);
    if (landings.length > 0) for (const speed of landings.splice(0)) this.onLand?.(speed);
    if (events.length > 0) for (const event of events.splice(0)) this.onAction?.(event);
  }
}
