import { Hierarchy, type Skeleton } from "@ai4anim/animation";
import {
  type CharacterOptions,
  type Command,
  Controller,
  type ModelOptions,
  type ModelSource,
  type Placement,
  type Vector,
} from "@ai4anim/controller";
import { checkStyle, createModel, isList, type Model, readModel, settleModel } from "@ai4anim/controller/internal";
import { InputError } from "@ai4anim/math";
import { findOutlook, type Outlook } from "./outlook.js";
import { SharedNetwork } from "./shared-network.js";
import { withBipedNames } from "./style-joints.js";

/** How a new character starts. */
export interface BipedOptions extends CharacterOptions {}

/**
 * A {@link Controller} whose skeleton suits the rest of ai4anim, and which also plays graphs that only ONNX Runtime can
 * run. For those, await `update` in place of `step`. For all others, each call takes effect before it returns.
 */
export class Biped extends Controller {
  declare readonly skeleton: Skeleton;
  private queue: Promise<unknown> = Promise.resolve();
  private waitingTasks = 0;
  private isDisposed = false;

  private constructor(
    model: Model,
    private readonly network: SharedNetwork | undefined,
    options: BipedOptions,
  ) {
    super(model, options);
    const { hierarchy, rest } = (this as Controller).skeleton;
    this.skeleton = { hierarchy: new Hierarchy(hierarchy.names, hierarchy.parents), rest };
    network?.join();
  }

  /** A shipped model, or one of your own. By default the character stands at the origin, facing +Z. */
  static override async load(source?: ModelSource, options: BipedOptions & ModelOptions = {}): Promise<Biped> {
    const stored = await readModel(source);
    const isBiped = stored.description.skeleton.names.includes("LeftForeArm");
    const styles = Object.entries(options.styles ?? {}).map(([name, pose]) => [
      name,
      isBiped ? withBipedNames(pose) : pose,
    ]);
    const model = await createModel(stored, { ...options, styles: Object.fromEntries(styles) });
    const network = model.evaluator ? undefined : await SharedNetwork.load(model, stored);
    network?.join();
    try {
      await settleModel(model, network && ((input) => network.predict(input)));
      return new Biped(model, network, options);
    } finally {
      await network?.leave();
    }
  }

  /** Another character on the same model. */
  async spawn(options: BipedOptions = {}): Promise<Biped> {
    this.requireAlive();
    return new Biped(this.simulation.model, this.network, options);
  }

  /** As `step`, for any graph. Calls take effect in order, awaited or not. An unknown style throws and changes nothing. */
  async update(dt: number, command: Command = {}): Promise<void> {
    const { network, simulation } = this;
    if (!network) {
      this.requireAlive();
      return this.step(dt, command);
    }
    checkStyle(command.style, this.styles);
    const kept = {
      ...command,
      velocity: copyOf(command.velocity),
      facing: copyOf(command.facing),
      lookAt: copyOf(command.lookAt),
      aimAt: copyOf(command.aimAt),
      reach: structuredClone(command.reach),
      capsule: structuredClone(command.capsule),
    };
    return this.inTurn(async () => {
      this.beginStep(dt, kept);
      for (let input = simulation.advance(); input; input = simulation.advance())
        simulation.answer(await network.predict(input));
      this.endStep();
    });
  }

  /** Stands the character somewhere, with no memory of its past. */
  override async reset(placement: Placement = {}): Promise<void> {
    const kept = { ...placement, position: copyOf(placement.position) };
    return this.inTurn(() => super.reset(kept));
  }

  /** Moves and turns the character in mid-stride, feet and all. What is left out stays as it is. */
  override async teleport(placement: Placement): Promise<void> {
    const kept = { ...placement, position: copyOf(placement.position) };
    return this.inTurn(() => super.teleport(kept));
  }

  /** Takes the place that the game's collisions allow. */
  override async correctPosition(position: Vector): Promise<void> {
    const kept = copyOf(position);
    return this.inTurn(() => super.correctPosition(kept));
  }

  /** What the character means to do next, for showing. It is worked out on request. */
  outlook(): Outlook {
    return findOutlook(this);
  }

  /** Frees ONNX Runtime's session, if there is one, once every character that shares it is disposed of. */
  async dispose(): Promise<void> {
    if (this.isDisposed) return;
    const left = this.inTurn(() => this.network?.leave());
    this.isDisposed = true;
    await left;
  }

  private requireAlive(): void {
    if (this.isDisposed) throw new InputError("disposed", "This character has been disposed of.");
  }

  private inTurn(task: () => Promise<void> | void): Promise<void> | void {
    const { network } = this;
    this.requireAlive();
    if (!network) return task();
    if (this.waitingTasks++ === 0) network.countWorking(1);
    const result = this.queue.then(task).finally(() => --this.waitingTasks === 0 && network.countWorking(-1));
    this.queue = result.catch(() => {});
    return result;
  }
}

/** A copy that later changes to the caller's vector do not reach. */
function copyOf<Given extends Vector | undefined>(vector: Given): Given {
  if (typeof vector !== "object" || vector === null) return vector;
  const given: Vector = vector;
  return (isList(given) ? Array.from(given) : { x: given.x, y: given.y, z: given.z }) as unknown as Given;
}
