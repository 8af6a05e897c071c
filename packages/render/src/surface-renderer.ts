import {
  type Camera,
  type Input,
  MeshRenderer,
  type MessageKind,
  type Painter,
  type Renderer,
  type Scene,
  type UnsavedWork,
  type Vec2,
} from "@ai4anim/ecs";
import { messageOf, unknownNameError } from "@ai4anim/math";
import { showBuiltInPanels } from "./built-in-panels.js";
import { CameraRig, HUMAN_HEIGHT } from "./camera-rig.js";
import { Capture, type RecordingOptions } from "./capture.js";
import { ClosingQuestion } from "./closing-question.js";
import { DrawList } from "./draw-list.js";
import { FrameClock } from "./frame-clock.js";
import { Canvas } from "./gui/canvas.js";
import { showCaptions } from "./gui/captions.js";
import { ImmediateGui } from "./gui/immediate-gui.js";
import { Messages } from "./gui/messages.js";
import { scaled } from "./gui/rect.js";
import { FINGER_ROW_HEIGHT, ROW_HEIGHT } from "./gui/theme.js";
import { ProgramInput } from "./input/program-input.js";
import { RawInput } from "./input/raw-input.js";
import { MeshCache } from "./pipeline/mesh-cache.js";
import { Pipeline } from "./pipeline/pipeline.js";
import { type Pass, PRESETS, QUALITIES, type Quality } from "./pipeline/settings.js";
import { SceneInspector } from "./scene-inspector.js";
import type { Surface } from "./surface.js";
import { View } from "./view.js";

/** What both back ends take. */
export interface RendererOptions {
  /** Default: "high" at first, and lower for as long as frames are slow. */
  quality?: Quality;
  /** Whether to show the "View" and "Scene" panels and the frame rate. Default true. */
  builtInPanels?: boolean;
  /** Also gets every message that the window shows. */
  onMessage?(message: string, kind: MessageKind): void;
}

/** In CSS pixels. A narrower window is laid out for fingers, as a touch screen is. */
const PHONE_WIDTH = 500;
/** CSS pixels for each of the GUI's units there. */
const FINGER_SCALE = 1.15;

/** The renderer of both back ends. It adds quality, screenshots and video to what an engine needs. */
export class SurfaceRenderer implements Renderer {
  readonly camera: Camera;
  readonly input: Input;
  floorHeight = 0;
  unsaved: UnsavedWork | undefined;
  readonly chooseFiles: (() => void) | undefined;
  /** Overrides the quality's choice of passes. */
  passes: Partial<Record<Pass, boolean>> = {};
  private level: Quality = "high";
  private isQualityChosen = false;
  private isClosed = false;
  private pixelsPerUnit = 1;
  private readonly view = new View();
  private readonly raw = new RawInput();
  private readonly rig = new CameraRig(this.view);
  private readonly programInput = new ProgramInput(this.raw, this.view);
  private readonly clock = new FrameClock(() => this.lowerQuality());
  private readonly inspector = new SceneInspector();
  private readonly messages = new Messages();
  private readonly question = new ClosingQuestion();
  private readonly capture: Capture;
  private meshes: MeshCache;
  private pipeline: Pipeline;
  private readonly canvas: Canvas;
  private readonly gui: ImmediateGui;

  constructor(
    readonly surface: Surface,
    private readonly options: RendererOptions = {},
  ) {
    if (options.quality !== undefined) this.quality = options.quality;
    this.camera = this.rig;
    this.input = this.programInput;
    this.capture = new Capture(surface, (message, kind) => this.notify(message, kind));
    this.chooseFiles = surface.chooseFiles?.bind(surface);
    this.meshes = this.createMeshCache();
    this.pipeline = new Pipeline(surface.device);
    this.canvas = new Canvas(surface.device);
    this.gui = new ImmediateGui(this.canvas, this.raw, this.view);
  }

  get quality(): Quality {
    return this.level;
  }

  /** Once set, it no longer drops by itself. */
  set quality(quality: Quality) {
    if (!QUALITIES.includes(quality)) throw unknownNameError("quality", quality, QUALITIES);
    [this.level, this.isQualityChosen] = [quality, true];
  }

  get isRecording(): boolean {
    return this.capture.recordedSeconds !== undefined;
  }

  /** The frame that is being drawn, or else the next one, as a PNG. */
  screenshot(): Promise<Uint8Array> {
    return this.capture.screenshot();
  }

  /** Resolves with whether it is recording. A failure is shown in the window. */
  startRecording(options?: RecordingOptions): Promise<boolean> {
    return this.capture.startRecording(options);
  }

  /** Resolves once the video is whole. */
  stopRecording(): Promise<void> {
    return this.capture.stopRecording();
  }

  /**
   * Where the last frame had the widget "panel/label", in pixels, at a share of its width. Nothing if it was out of sight.
   * @internal
   */
  locate(widget: string, share = 0.5): Vec2 | undefined {
    const { rects, hidden } = this.gui.context;
    const rect = hidden.has(widget) ? undefined : rects.get(widget);
    return (
      rect && [(rect.x + share * rect.width) * this.pixelsPerUnit, (rect.y + rect.height / 2) * this.pixelsPerUnit]
    );
  }

  notify(message: string, kind: MessageKind = "info"): void {
    this.messages.add(message, kind);
    this.options.onMessage?.(message, kind);
  }

  async save(name: string, content: Uint8Array | Promise<Uint8Array>): Promise<void> {
    try {
      this.notify(`Saved ${await this.surface.saveFile(name.replace(/[\p{Cc}/\\:*?"<>|]|^\./gu, "_"), await content)}`);
    } catch (error) {
      this.notify(messageOf(error), "error");
    }
  }

  async waitForFrame(): Promise<number | undefined> {
    if (this.isClosed) return undefined;
    const isClosing = !(await this.surface.waitForFrame());
    return this.isClosed || this.question.mayClose(isClosing, this.unsaved)
      ? undefined
      : this.clock.tick(performance.now() / 1000);
  }

  readInput(): void {
    const { raw, surface } = this;
    const events = surface.takeEvents();
    const { size, pixelRatio } = surface;
    if (events.some(({ type }) => type === "reset")) this.restore();
    const pointed = events.findLast(({ type }) => type === "touch" || type === "move");
    raw.hasTouch = surface.isTouchScreen || (pointed ? pointed.type === "touch" : raw.hasTouch);
    const isForFingers = raw.hasTouch || (size.width < PHONE_WIDTH * pixelRatio && size.width < size.height);
    this.pixelsPerUnit = pixelRatio * (isForFingers ? FINGER_SCALE : 1);
    this.gui.context.rowHeight = isForFingers ? FINGER_ROW_HEIGHT : ROW_HEIGHT;
    this.view.size = { width: size.width / this.pixelsPerUnit, height: size.height / this.pixelsPerUnit };
    raw.advance(events, this.pixelsPerUnit);
    if (raw.dropped?.length === 0) this.notify("There are no files in what was dropped.", "warning");
    this.gui.context.takeInput();
    this.shareInput();
    this.programInput.isKeyboardTaken ||= this.rig.isFlying(this.input);
  }

  async render(scene: Scene, painter: Painter, dt: number): Promise<void> {
    if (this.isClosed) return;
    const { view, rig, canvas, meshes, surface, floorHeight } = this;
    this.shareInput();
    rig.steer(this.input, dt, floorHeight);
    rig.place(dt);
    const drawing = this.gather(scene, painter);
    await meshes.keepOnly([...new Set(drawing.models.map(({ body }) => body))].flatMap(({ parts }) => parts));
    const video = await this.capture.video;
    if (this.isClosed) return;

    canvas.begin(this.pixelsPerUnit);
    showCaptions(canvas, view, drawing.captions);
    this.showGui(scene, painter, dt);
    const preset = PRESETS[this.level];
    const settings = { ...preset, passes: { ...preset.passes, ...this.passes } };
    this.pipeline.draw({ screen: surface.size, view, camera: rig, drawing, meshes, floorHeight, settings });
    canvas.flush(surface.size);
    const taken = this.capture.takeFrame(video, dt);
    surface.present();
    await taken;
  }

  async close(): Promise<void> {
    if (this.isClosed) return;
    this.isClosed = true;
    if (!this.question.isDiscarded) await this.unsaved?.saveCopy();
    await this.stopRecording();
    await this.meshes.keepOnly([]);
    this.pipeline.dispose();
    this.canvas.dispose();
    this.surface.close();
  }

  private showGui(scene: Scene, painter: Painter, dt: number): void {
    const { gui, rig, inspector, raw, surface, pixelsPerUnit } = this;
    const { builtInPanels = true } = this.options;
    const figures = { rate: this.clock.rate, recordedSeconds: this.capture.recordedSeconds };
    gui.frame(dt, () => {
      // A program's own tabs come first, since the last ones need a swipe.
      if (gui.isCompact) painter.gui(gui);
      if (builtInPanels) showBuiltInPanels(gui, { renderer: this, rig, inspector, scene, ...figures });
      if (!gui.isCompact) painter.gui(gui);
      this.question.show(gui, this.unsaved);
    });
    const { opening, noticeArea } = gui.panels.layout;
    this.view.opening = opening;
    const hint = builtInPanels && !raw.hasFocus && !raw.hasTouch ? "Click here to use the keys." : undefined;
    this.messages.show(this.canvas, noticeArea, dt, hint);
    const fields = gui.context.textFields.map((rect) => scaled(rect, pixelsPerUnit));
    surface.showTextFields?.(fields, gui.context.focus?.takesKeys ?? false);
    surface.askBeforeLeaving?.(this.unsaved !== undefined);
  }

  private createMeshCache(): MeshCache {
    return new MeshCache(this.surface, (message) => this.notify(message, "warning"));
  }

  /** What was on the device is gone, so it is replaced without being freed. */
  private restore(): void {
    this.meshes = this.createMeshCache();
    this.pipeline = new Pipeline(this.surface.device);
    this.canvas.restore();
  }

  private shareInput(): void {
    this.programInput.isMouseTaken = this.gui.context.hasMouse;
    this.programInput.isKeyboardTaken = this.gui.context.focus?.takesKeys ?? false;
  }

  private lowerQuality(): void {
    if (!this.isQualityChosen) this.level = QUALITIES[Math.max(0, QUALITIES.indexOf(this.level) - 1)];
  }

  private gather(scene: Scene, painter: Painter): DrawList {
    const drawing = new DrawList();
    for (const mesh of this.inspector.hidesMeshes ? [] : scene.components()) {
      if (!(mesh instanceof MeshRenderer && mesh.isVisible)) continue;
      drawing.models.push({
        body: mesh.body,
        color: mesh.color,
        matrices: scene.matrices(mesh.joints, { scaled: true }),
      });
    }
    painter.draw(drawing);
    this.inspector.draw(drawing, scene, this.rig.subjectSize / HUMAN_HEIGHT);
    return drawing;
  }
}
