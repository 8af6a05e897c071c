import {
  CAMERA_MODES,
  type Camera,
  COLORS,
  type Gui,
  type Input,
  MeshRenderer,
  type MessageKind,
  type Painter,
  type Renderer,
  type Scene,
  type Vec2,
} from "@ai4anim/ecs";
import { clamp, messageOf, unknownNameError } from "@ai4anim/math";
import { CameraRig, HUMAN_HEIGHT } from "./camera-rig.js";
import { Capture, type RecordingOptions } from "./capture.js";
import { DrawList } from "./draw-list.js";
import { FrameClock } from "./frame-clock.js";
import { Canvas } from "./gui/canvas.js";
import { caption, showCaptions } from "./gui/captions.js";
import { ImmediateGui } from "./gui/immediate-gui.js";
import { Messages } from "./gui/messages.js";
import { ProgramInput } from "./input/program-input.js";
import { RawInput } from "./input/raw-input.js";
import { MeshCache } from "./pipeline/mesh-cache.js";
import { Pipeline } from "./pipeline/pipeline.js";
import { type Pass, PRESETS, QUALITIES, type Quality } from "./pipeline/settings.js";
import { SceneInspector } from "./scene-inspector.js";
import { stampedName } from "./stamped-name.js";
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

/** In CSS pixels. In a smaller window the GUI shrinks, so that its panels keep clear of each other. */
const ROOMY = { width: 1180, height: 680 };

/** The renderer of both back ends. It adds quality, screenshots and video to what an engine needs. */
export class SurfaceRenderer implements Renderer {
  readonly camera: Camera;
  readonly input: Input;
  floorHeight = 0;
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
  private readonly capture: Capture;
  private readonly meshes: MeshCache;
  private readonly pipeline: Pipeline;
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
    this.meshes = new MeshCache(surface, (message) => this.notify(message, "warning"));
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
   * Where the last frame had the widget "panel/label", in pixels, at a share of its width.
   * @internal
   */
  locate(widget: string, share = 0.5): Vec2 | undefined {
    const rect = this.gui.context.rects.get(widget);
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
    return !this.isClosed && (await this.surface.waitForFrame())
      ? this.clock.tick(performance.now() / 1000)
      : undefined;
  }

  readInput(): void {
    const events = this.surface.takeEvents();
    const { size, pixelRatio } = this.surface;
    const fit = Math.min(size.width / ROOMY.width, size.height / ROOMY.height);
    this.pixelsPerUnit = clamp(fit, pixelRatio / 2, pixelRatio);
    this.view.size = { width: size.width / this.pixelsPerUnit, height: size.height / this.pixelsPerUnit };
    this.raw.advance(events, this.pixelsPerUnit);
    this.gui.context.takeInput();
    this.shareInput();
    this.programInput.isKeyboardTaken ||= this.rig.isFlying(this.input);
  }

  async render(scene: Scene, painter: Painter, dt: number): Promise<void> {
    if (this.isClosed) return;
    const { view, rig, canvas, meshes, surface, floorHeight } = this;
    this.shareInput();
    rig.steer(this.input, dt);
    rig.place(dt);
    const drawing = this.gather(scene, painter);
    await meshes.keepOnly(drawing.models.flatMap((model) => model.body.parts));
    const video = await this.capture.video;
    if (this.isClosed) return;

    canvas.begin(this.pixelsPerUnit);
    showCaptions(canvas, view, drawing.captions);
    this.gui.frame(() => {
      if (this.options.builtInPanels ?? true) this.showBuiltIns(this.gui, scene);
      painter.gui(this.gui);
    });
    this.messages.show(canvas, view.size, dt);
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
    await this.stopRecording();
    await this.meshes.keepOnly([]);
    this.pipeline.dispose();
    this.canvas.dispose();
    this.surface.close();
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

  private showBuiltIns(gui: Gui, scene: Scene): void {
    gui.panel("View", { x: 1 }, () => {
      this.rig.mode = gui.dropdown("Camera", this.rig.mode, CAMERA_MODES);
      const quality = gui.dropdown("Quality", this.level, QUALITIES);
      if (gui.changed) this.quality = quality;
      gui.row([1, 1]);
      if (gui.button("Screenshot")) void this.save(`${stampedName("screenshot")}.png`, this.screenshot());
      const seconds = this.capture.recordedSeconds;
      const text = seconds === undefined ? "Record" : `Stop  ${Math.floor(seconds)} s`;
      gui.toggle(text, this.isRecording);
      if (gui.changed) void (this.isRecording ? this.stopRecording() : this.startRecording());
    });
    gui.panel("Scene", { x: 1, folded: true }, () => this.inspector.showControls(gui, scene));
    this.inspector.showHandles(gui, scene);
    const count = scene.entities.length;
    // A video plays at its own rate.
    const rate = this.clock.rate === undefined || this.isRecording ? "" : `${Math.round(this.clock.rate)} fps   `;
    caption(
      this.canvas,
      `${rate}${count} ${count === 1 ? "entity" : "entities"}`,
      [12, this.view.size.height - 16],
      COLORS.black,
    );
  }
}
