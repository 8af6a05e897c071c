import { setImmediate, setTimeout } from "node:timers/promises";
import { writeWhole } from "@ai4anim/animation/node";
import { InputError } from "@ai4anim/math";
import type { InputEvent, Pixels, Size, Surface, VideoRecorder } from "@ai4anim/render";
import { loadRaylib, type Raylib } from "./binding.js";
import { claimPath } from "./claim-path.js";
import { decodeImage } from "./decode-image.js";
import { requireDisplay } from "./display.js";
import { droppedFiles } from "./dropped-files.js";
import { recordWithFfmpeg } from "./ffmpeg-recorder.js";
import { NativeMemory } from "./native-memory.js";
import { RaylibDevice } from "./raylib-device.js";
import { WindowInput } from "./window-input.js";

/** The window that {@link createRaylibRenderer} opens. */
export interface WindowOptions {
  /** Default "ai4anim". */
  title?: string;
  /** In CSS pixels, so larger on a high-DPI screen. Default 1280 by 720. */
  size?: Size;
  /** Where videos and saved files go. Default "recordings", which is made when it is needed. */
  folder?: string;
}

const [LOG_FATAL, RESIZABLE, VSYNC, ALWAYS_RUN] = [6, 0x4, 0x40, 0x100];
/** In milliseconds, for screens that do not hold frames back. */
const SHORTEST_FRAME = 1000 / 240;
/** Of the buffer that raylib gives each dropped path, in bytes. */
const PATH_ROOM = 4096;
/** There a window's coordinates are not pixels. */
const IS_MAC = process.platform === "darwin";

export class WindowSurface implements Surface {
  readonly device: RaylibDevice;
  size: Size = { width: 1, height: 1 };
  pixelRatio = 1;
  private readonly rl: Raylib = loadRaylib();
  private readonly memory: NativeMemory;
  private readonly input = new WindowInput(this.rl);
  private readonly folder: string;
  private readonly drops: InputEvent[] = [];
  private lastFrame = 0;
  private isClosed = false;

  constructor({ title = "ai4anim", size = { width: 1280, height: 720 }, folder = "recordings" }: WindowOptions) {
    const { rl } = this;
    requireDisplay();
    if (rl.IsWindowReady())
      throw new InputError("second-window", "raylib has one window per process. Close the other first.");
    rl.SetTraceLogLevel(LOG_FATAL);
    rl.SetConfigFlags(RESIZABLE | VSYNC | ALWAYS_RUN);
    rl.InitWindow(size.width, size.height, title);
    rl.SetExitKey(0);
    rl.SetWindowMinSize(160, 90);
    const { x: scale } = rl.GetWindowScaleDPI();
    const monitor = rl.GetCurrentMonitor();
    const growth = Math.min(
      scale,
      rl.GetMonitorWidth(monitor) / size.width,
      rl.GetMonitorHeight(monitor) / size.height,
    );
    if (!IS_MAC && growth > 1) rl.SetWindowSize(Math.round(size.width * growth), Math.round(size.height * growth));
    this.folder = folder;
    this.memory = new NativeMemory(rl);
    this.device = new RaylibDevice(rl, this.memory);
    this.measure();
  }

  async waitForFrame(): Promise<boolean> {
    // Waiting in Node, and not in raylib, lets files, pipes and signals through.
    const spare = this.lastFrame + SHORTEST_FRAME - performance.now();
    await (spare >= 1 ? setTimeout(spare) : setImmediate());
    this.lastFrame = performance.now();
    return !this.isClosed && !this.rl.WindowShouldClose();
  }

  takeEvents(): InputEvent[] {
    if (this.isClosed) return [];
    const { rl } = this;
    this.measure();
    if (rl.IsFileDropped()) {
      const list = rl.LoadDroppedFiles();
      const paths = this.memory.readStrings(list.paths, list.count, PATH_ROOM);
      rl.UnloadDroppedFiles(list);
      void droppedFiles(paths).then((files) => this.drops.push({ type: "drop", files }));
    }
    return [...this.drops.splice(0), ...this.input.take(IS_MAC ? this.pixelRatio : 1)];
  }

  present(): void {
    this.rl.BeginDrawing();
    this.rl.EndDrawing();
  }

  async decodeImage(bytes: Uint8Array): Promise<Pixels> {
    return decodeImage(bytes);
  }

  async saveFile(name: string, bytes: Uint8Array): Promise<string> {
    const path = await claimPath(this.folder, name);
    await writeWhole(path, bytes);
    return path;
  }

  async startVideo(name: string, fps: number): Promise<VideoRecorder> {
    const path = await claimPath(this.folder, `${name}.mp4`);
    return recordWithFfmpeg(path, this.size, fps, () => this.device.readScreen(this.size));
  }

  close(): void {
    this.isClosed = true;
    this.memory.dispose();
    this.rl.CloseWindow();
  }

  private measure(): void {
    const { rl } = this;
    this.pixelRatio = rl.GetWindowScaleDPI().x || 1;
    const [width, height] = [rl.GetScreenWidth(), rl.GetScreenHeight()].map((side) =>
      Math.round(side * (IS_MAC ? this.pixelRatio : 1)),
    );
    // A minimised window has no size.
    if (width > 0 && height > 0) this.size = { width, height };
  }
}
