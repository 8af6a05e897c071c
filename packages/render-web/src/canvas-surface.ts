import { InputError } from "@ai4anim/math";
import type { InputEvent, Pixels, Size, Surface, VideoRecorder } from "@ai4anim/render";
import { CanvasInput } from "./canvas-input.js";
import { recordCanvas } from "./canvas-recorder.js";
import { download } from "./download.js";
import type { ScreenKeyboard } from "./screen-keyboard.js";
import { WebGlDevice } from "./webgl-device.js";

export class CanvasSurface implements Surface {
  readonly device: WebGlDevice;
  size: Size = { width: 1, height: 1 };
  pixelRatio = 1;
  private readonly gl: WebGL2RenderingContext;
  private readonly input: CanvasInput;
  private readonly closing = new AbortController();
  private readonly coarsePointer = matchMedia("(pointer: coarse)");
  private lastFrame: WebGLSync | null = null;
  private wasRestored = false;
  private shouldAsk = false;

  constructor(private readonly canvas: HTMLCanvasElement) {
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    if (!gl)
      throw new InputError(
        "no-webgl",
        "This browser has no WebGL2. Turn on its hardware acceleration, or try another.",
      );
    this.gl = gl;
    this.device = new WebGlDevice(gl);
    const { signal } = this.closing;
    this.input = new CanvasInput(canvas, signal);
    // Unless the loss is handled, the browser never gives the context back.
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault(), { signal });
    canvas.addEventListener("webglcontextrestored", () => this.restore(), { signal });
    addEventListener("beforeunload", (event) => this.shouldAsk && event.preventDefault(), { signal });
    // A canvas that no style sizes is as large as its pixels, and would grow with every fitting.
    const { clientWidth, clientHeight } = canvas;
    canvas.width++;
    if (canvas.clientWidth !== clientWidth)
      Object.assign(canvas.style, { width: `${clientWidth}px`, height: `${clientHeight}px` });
    canvas.width--;
    this.fit();
  }

  get isTouchScreen(): boolean {
    return this.coarsePointer.matches;
  }

  async waitForFrame(): Promise<boolean> {
    const { gl } = this;
    // Frames must not pile up behind a slow GPU, or input would show late and the frame rate would read too high.
    const isBusy = (): boolean =>
      gl.isContextLost() || (!!this.lastFrame && gl.getSyncParameter(this.lastFrame, gl.SYNC_STATUS) === gl.UNSIGNALED);
    do await new Promise((resolve) => requestAnimationFrame(resolve));
    while (isBusy() && !this.closing.signal.aborted);
    return !this.closing.signal.aborted;
  }

  takeEvents(): InputEvent[] {
    this.fit();
    const events = this.input.take();
    if (this.wasRestored) events.push({ type: "reset" });
    this.wasRestored = false;
    return events;
  }

  showTextFields(fields: ScreenKeyboard["fields"], isTyping: boolean): void {
    this.input.keyboard.update(fields, isTyping);
  }

  chooseFiles(): void {
    this.input.chooseFiles();
  }

  askBeforeLeaving(shouldAsk: boolean): void {
    this.shouldAsk = shouldAsk;
  }

  present(): void {
    const { gl } = this;
    gl.deleteSync(this.lastFrame);
    this.lastFrame = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
  }

  async decodeImage(bytes: Uint8Array, mimeType: string): Promise<Pixels> {
    const blob = new Blob([bytes.slice()], { type: mimeType });
    const options = { premultiplyAlpha: "none", colorSpaceConversion: "none" } as const;
    let bitmap = await createImageBitmap(blob, options);
    const scale = this.device.largestTexture / Math.max(bitmap.width, bitmap.height);
    if (scale < 1) {
      const [resizeWidth, resizeHeight] = [bitmap.width, bitmap.height].map((side) => Math.floor(side * scale) || 1);
      bitmap.close();
      bitmap = await createImageBitmap(blob, { ...options, resizeWidth, resizeHeight, resizeQuality: "medium" });
    }
    const pixels = this.device.readImage(bitmap);
    bitmap.close();
    return pixels;
  }

  async saveFile(name: string, bytes: Uint8Array): Promise<string> {
    return download(name, new Blob([bytes.slice()]));
  }

  async startVideo(name: string, fps: number): Promise<VideoRecorder> {
    return recordCanvas(this.canvas, name, fps);
  }

  close(): void {
    this.closing.abort();
  }

  private restore(): void {
    this.device.reset();
    [this.lastFrame, this.wasRestored] = [null, true];
  }

  private fit(): void {
    const { canvas, gl } = this;
    const sides = [canvas.clientWidth, canvas.clientHeight];
    this.pixelRatio = Math.min(devicePixelRatio, this.device.largestTexture / Math.max(...sides));
    const [width, height] = sides.map((side) => Math.round(side * this.pixelRatio));
    if (width > 0 && height > 0 && (width !== canvas.width || height !== canvas.height))
      Object.assign(canvas, { width, height });
    if (!gl.isContextLost()) this.size = { width: gl.drawingBufferWidth, height: gl.drawingBufferHeight };
  }
}
