import { Engine, type Program } from "@ai4anim/ecs";
import { InputError } from "@ai4anim/math";
import type { Quality, SurfaceRenderer } from "@ai4anim/render";

export interface RunOptions {
  /** Default: the highest that runs well. */
  quality?: Quality;
  /** Ends after this many frames, each of which counts as 1/60 s. */
  frames?: number;
  /** Records a video from the start. */
  record?: boolean;
}

/** What a page gets from `launch.json`. */
export interface PageLaunch extends RunOptions {
  readonly settings: unknown;
  /** False for static files. */
  readonly hasServer: boolean;
}

export function createEngine(program: Program, renderer: SurfaceRenderer, { frames }: RunOptions): Engine {
  return new Engine(program, { renderer, mode: frames === undefined ? "standalone" : "manual" });
}

/** Runs until the window is closed or `signal` aborts. With `frames` it returns the last one as a PNG, if it gets that far. */
export async function runEngine(
  engine: Engine,
  renderer: SurfaceRenderer,
  { frames, quality, record }: RunOptions,
  signal: AbortSignal,
): Promise<Uint8Array | undefined> {
  signal.addEventListener("abort", () => engine.stop());
  try {
    if (record && !(await renderer.startRecording()))
      throw new InputError("no-recording", "The recording could not start.");
    if (signal.aborted) return undefined;
    await engine.run();
    let picture: Promise<Uint8Array> | undefined;
    for (let left = frames ?? 0; left > 0 && !signal.aborted && (await renderer.waitForFrame()) !== undefined; left--) {
      // Only the last frame is kept, so the others need not cost much.
      if (!quality) renderer.quality = left === 1 || renderer.isRecording ? "high" : "low";
      if (left === 1) picture = renderer.screenshot();
      await engine.step(1 / 60);
    }
    return await picture;
  } finally {
    await renderer.close();
  }
}
