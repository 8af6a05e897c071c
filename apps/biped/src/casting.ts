import type { DroppedFile, Renderer, Scene } from "@ai4anim/ecs";
import type { Biped } from "@ai4anim/locomotion";
import { messageOf } from "@ai4anim/math";
import { type Cast, undress } from "./cast.js";
import type { Wear } from "./open-files.js";
import { Stage } from "./stage.js";

const LISTED_ACTIONS = 5;

/** Loads models, characters and clips while the demo plays on. What fails changes nothing. */
export class Casting {
  /** What is being loaded. */
  loading: string | undefined;
  /** A clip that has just been opened, and is still to be shown. */
  wantedAction: string | undefined;
  private readonly hosts = new Map<string, Biped>();
  private ready: { cast: Cast; host: Biped } | undefined;
  private queue: Promise<void> = Promise.resolve();

  constructor(
    public cast: Cast,
    host: Biped,
    /** By name. The user's dropped models are added. */
    readonly models: Map<string, () => Promise<Biped>>,
    private readonly renderer: Renderer,
  ) {
    this.hosts.set(cast.model, host);
  }

  chooseModel(model: string): void {
    this.change(model, async (cast) => ({ ...cast, model }));
  }

  useMannequin(): void {
    this.change("the mannequin", async (cast) => undress(cast, await this.hostOf(cast.model)));
  }

  open(files: readonly DroppedFile[]): void {
    this.change(files[0].name, async (before) => {
      const { model, character, addActions } = await (await import("./open-files.js")).openFiles(files);
      if (model) {
        this.models.set(model.name, async () => model.host);
        this.hosts.set(model.name, model.host);
      }
      let cast = model
        ? { ...before, model: model.name, meshes: { ...before.meshes, [model.name]: undefined } }
        : before;
      if (character) cast = await this.findWearer(cast, character);
      const actions = addActions(await this.hostOf(cast.model));
      const more = actions.length > LISTED_ACTIONS ? "…" : "";
      if (actions.length > 0)
        this.renderer.notify(`New actions: ${actions.slice(0, LISTED_ACTIONS).join(", ")}${more}`);
      if (cast === before) this.wantedAction = actions[0];
      return cast;
    });
  }

  /** The stage for a cast that has finished loading. Call it between steps, which it must not land in the middle of. */
  async takeStage(scene: Scene): Promise<Stage | undefined> {
    const { ready } = this;
    if (!ready) return undefined;
    this.ready = undefined;
    try {
      const stage = await Stage.create(scene, ready.host, ready.cast);
      this.cast = ready.cast;
      return stage;
    } catch (error) {
      this.renderer.notify(messageOf(error), "error");
      return undefined;
    }
  }

  /** The present model if the character fits it, or else the first that it does: a fox cannot wear a person. */
  private async findWearer(cast: Cast, wear: Wear): Promise<Cast> {
    const failures: unknown[] = [];
    for (const model of new Set([cast.model, ...this.models.keys()])) {
      try {
        return wear(cast, model, await this.hostOf(model));
      } catch (error) {
        failures.push(error);
      }
    }
    throw failures[0];
  }

  private async hostOf(model: string): Promise<Biped> {
    const host = this.hosts.get(model) ?? (await (this.models.get(model) as () => Promise<Biped>)());
    this.hosts.set(model, host);
    return host;
  }

  private change(what: string, next: (cast: Cast) => Promise<Cast>): void {
    this.queue = this.queue.then(async () => {
      this.loading = what;
      try {
        const cast = await next(this.ready?.cast ?? this.cast);
        if (cast !== this.cast) this.ready = { cast, host: await this.hostOf(cast.model) };
      } catch (error) {
        this.renderer.notify(messageOf(error), "error");
      }
      this.loading = undefined;
    });
  }
}
