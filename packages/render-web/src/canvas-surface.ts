import { InputError } from "@ai4anim/math";
import type { InputEvent, Pixels, Size, Surface, VideoRecorder } from "@ai4anim/render";
import { CanvasInput } from "./canvas-input.js";
import { recordCanvas } from "./canvas-recorder.js";
import { download } from "./download.js";
import { WebGlDevice } from "./webgl-device.js";

export class CanvasSurface implements Surface {
  readonly device: WebGlDevice;
  private readonly gl: WebGL2RenderingContext;
  private readonly input: CanvasInput;
  private readonly closing = new AbortController();
  private lastFrame: WebGLSync | null = null;

  constructor(private readonly canvas: HTMLCanvasElement) {
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    if (!gl)
      throw new InputError(
        "no-webgl",
        "This browser has no WebGL2. Turn on its hardware acceleration, or try another.",
      );
    this.gl = gl;
    this.device = new WebGlDevice(gl);
    this.input = new CanvasInput(canvas, this.closing.signal);
    // A canvas that no style sizes is as large as its pixels, and would grow with every fitting.
    const { clientWidth, clientHeight } = canvas;
    canvas.width++;
    if (canvas.clientWidth !== clientWidth)
      Object.assign(canvas.style, { width: `${clientWidth}px`, height: `${clientHeight}px` });
    canvas.width--;
    this.fit();
  }

  get size(): Size {
    return { width: this.gl.drawingBufferWidth, height: this.gl.drawingBufferHeight };
  }

  get pixelRatio(): number {
    return devicePixelRatio;
  }

  async waitForFrame(): Promise<boolean> {
    const { gl } = this;
    // Frames must not pile up behind a slow GPU, or input would show late and the frame rate would read too high.
    do await new Promise((resolve) => requestAnimationFrame(resolve));
    while (this.lastFrame && gl.getSyncParameter(this.lastFrame, gl.SYNC_STATUS) === gl.UNSIGNALED);
    if (gl.isContextLost()) throw new InputError("lost-context", "The browser took the GPU away. Reload the page.");
    return !this.closing.signal.aborted;
  }

  takeEvents(): InputEvent[] {
    this.fit();
    return this.input.take();
  }

  present(): void {
    const { gl } = this;
    gl.deleteSync(this.lastFrame);
    this.lastFrame = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
  }

  async decodeImage(bytes: Uint8Array, mimeType: string): Promise<Pixels> {
    const blob = new Blob([bytes.slice()], { type: mimeType });
    const bitmap = await createImageBitmap(blob, { premultiplyAlpha: "none", colorSpaceConversion: "none" });
    const scale = Math.min(1, this.gl.getParameter(this.gl.MAX_TEXTURE_SIZE) / Math.max(bitmap.width, bitmap.height));
    const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
    const context = new OffscreenCanvas(width, height).getContext("2d") as OffscreenCanvasRenderingContext2D;
    context.drawImage(bitmap, 0, 0, width, height);
    bitmap.close();
    return { width, height, data: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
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

  private fit(): void {
    const { canvas } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (width > 0 && height > 0 && (width !== canvas.width || height !== canvas.height))
      Object.assign(canvas, { width, height });
  }
}
