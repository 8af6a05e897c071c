import {
  type Dataset,
  type DatasetEntry,
  MirrorModule,
  type Motion,
  type SkinnedBody,
  TimeSeries,
} from "@ai4anim/animation";
import { createMannequin } from "@ai4anim/animation/mannequin";
import { clamp, InputError, messageOf } from "@ai4anim/math";
import type { Actor } from "../actor.js";
import { Component } from "../component.js";
import type { Color } from "../display/color.js";
import type { Draw } from "../display/draw.js";
import type { Gui } from "../display/gui.js";
import type { Renderer } from "../display/renderer.js";
import type { Entity } from "../entity.js";
import type { Time } from "../time.js";
import { ClipStage } from "./clip-stage.js";
import { Shortcuts, showEditorPanels } from "./editor-controls.js";
import type { EditorMoment, ModuleView } from "./module-view.js";
import { MotionView, RootView, TrackingView } from "./path-views.js";
import { ContactView, GuidanceView, MirrorView } from "./pose-views.js";

/** How a {@link MotionEditor} shows its clips. */
export interface MotionEditorOptions {
  /** With this, the camera follows the clip, keys work, and guidance can be saved. */
  renderer?: Renderer;
  /** Default: a mannequin. */
  bodyOf?(motion: Motion): SkinnedBody;
  /** Of a clip's name in the list. */
  colorOf?(entry: DatasetEntry): Color | undefined;
  /** With this, a clip that does not open can be taken off the list. */
  remove?(entry: DatasetEntry): void;
}

const HUMAN_SIZE = 1.75;

/** Plays the clips of a dataset on a character, and shows their modules. It opens the first clip on its first step. */
export class MotionEditor extends Component {
  isPlaying = true;
  speed = 1;
  /** Takes effect on clips with a mirror module. */
  mirrored = false;
  scale = 1;
  /** Seconds into the clip. */
  time = 0;
  /** Only clips with this in their name, in any letter case, are listed. */
  search = "";
  /** Why the last clip that was asked for did not open. The one before it plays on. */
  error: string | undefined;
  timeSeries: TimeSeries = new TimeSeries(-0.5, 0.5, 31);
  /** Add your own to show a module of your own. */
  readonly views: ModuleView[];
  private stage: ClipStage | undefined;
  private chosen: DatasetEntry | undefined;
  private shown: DatasetEntry | undefined;
  private isLoading = false;
  private readonly failed = new WeakSet<DatasetEntry>();
  private readonly shortcuts = new Shortcuts();
  /** The scale that the camera was last set for; nothing for a new clip. */
  private framedScale: number | undefined;
  private requests = 0;

  constructor(
    entity: Entity,
    /** May be replaced at any time. The open clip stays open. */
    public dataset: Dataset,
    private readonly options: MotionEditorOptions = {},
  ) {
    super(entity);
    const guidance = new GuidanceView(options.renderer?.save.bind(options.renderer));
    this.views = [new RootView(), new ContactView(), new MotionView(), new TrackingView(), guidance, new MirrorView()];
  }

  get motion(): Motion | undefined {
    return this.stage?.motion;
  }

  /** Each clip gets a new one. */
  get actor(): Actor | undefined {
    return this.stage?.actor;
  }

  /** In the dataset, of the clip that was last asked for; -1 for none. */
  get index(): number {
    return this.chosen ? this.dataset.entries.indexOf(this.chosen) : -1;
  }

  /** In the dataset, of the clip that is playing; -1 for none. */
  get shownIndex(): number {
    return this.shown ? this.dataset.entries.indexOf(this.shown) : -1;
  }

  /** The clip that was asked for and has not arrived yet. */
  get loading(): DatasetEntry | undefined {
    return this.isLoading ? this.chosen : undefined;
  }

  /** Whether the last try to open a clip failed. */
  hasFailed(entry: DatasetEntry): boolean {
    return this.failed.has(entry);
  }

  /** Loads a clip and rewinds. If that fails, `error` says why. Of several calls at once the last one wins. */
  async open(clip: number | string): Promise<void> {
    const { dataset } = this;
    const request = ++this.requests;
    let entry: DatasetEntry | undefined;
    try {
      const index = typeof clip === "string" ? dataset.indexOf(clip) : clip;
      entry = dataset.entries[index];
      [this.chosen, this.isLoading] = [entry, true];
      const motion = await dataset.load(index);
      this.failed.delete(entry);
      if (request !== this.requests) return;
      this.setStage(motion);
      this.shown = entry;
    } catch (error) {
      if (entry) this.failed.add(entry);
      if (request !== this.requests) return;
      this.error = error instanceof InputError ? error.message : `${entry?.name}: ${messageOf(error)}`;
    }
    this.isLoading = false;
  }

  /** Pauses, and moves by whole frames. */
  stepFrames(count: number): void {
    const { motion } = this;
    if (!motion) return;
    this.isPlaying = false;
    this.time = clamp(motion.frameAt(this.time) + count, 0, motion.frameCount - 1) / motion.framerate;
  }

  override async update({ deltaTime }: Time): Promise<void> {
    const { renderer } = this.options;
    if (this.requests === 0 && this.dataset.length > 0) await this.open(0);
    if (renderer) this.shortcuts.apply(renderer.input, this, deltaTime);
    const duration = this.motion?.duration ?? 0;
    if (this.isPlaying && duration > 0)
      this.time = (((this.time + this.speed * deltaTime) % duration) + duration) % duration;
    this.show();
  }

  override draw(draw: Draw): void {
    const { moment } = this;
    if (moment) for (const view of this.views) if (view.isVisible && view.fits(moment.motion)) view.draw(draw, moment);
  }

  override gui(gui: Gui): void {
    showEditorPanels(gui, this, this.moment, this.options);
  }

  override dispose(): void {
    this.requests++;
    this.stage?.dispose();
  }

  private get moment(): EditorMoment | undefined {
    if (!this.stage) return undefined;
    const { motion, size } = this.stage;
    const mirrored = this.mirrored && motion.hasModule(MirrorModule);
    return { motion, time: this.time, mirrored, timeSeries: this.timeSeries, scale: (size * this.scale) / HUMAN_SIZE };
  }

  private show(): void {
    const { stage, moment, scale } = this;
    if (!stage || !moment) return;
    stage.show(moment.time, moment.mirrored, scale);
    const { renderer } = this.options;
    if (!renderer) return;
    // A clip that stays high above the floor is flying.
    renderer.floorHeight = stage.ground > 0.2 * stage.size ? 0 : stage.ground * scale;
    if (this.framedScale === scale) return;
    const { camera } = renderer;
    // The user's zoom is kept, relative to the character.
    const size = 1.03 * stage.size * scale;
    camera.distance *= size / camera.subjectSize;
    camera.subjectSize = size;
    camera.subjectWidth = stage.width * scale;
    camera.aimHeight = 0.5 * stage.height * scale;
    camera.target = stage.actor.entity;
    if (this.framedScale === undefined) camera.cut();
    this.framedScale = scale;
  }

  private setStage(motion: Motion): void {
    motion.scale = 1;
    const stage = new ClipStage(this.entity, motion, (this.options.bodyOf ?? createMannequin)(motion));
    this.stage?.dispose();
    this.stage = stage;
    this.time = 0;
    this.error = undefined;
    this.framedScale = undefined;
    this.show();
  }
}
