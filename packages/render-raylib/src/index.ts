import { type RendererOptions, SurfaceRenderer } from "@ai4anim/render";
import { type WindowOptions, WindowSurface } from "./window-surface.js";

export { hasDisplay } from "./display.js";
export type { WindowOptions } from "./window-surface.js";

/**
 * Opens a window, as a renderer for an engine. Throws an `InputError` with the code "no-raylib" without raylib's binary,
 * and "no-display" without a display.
 */
export function createRaylibRenderer(options: WindowOptions & RendererOptions = {}): SurfaceRenderer {
  const surface = new WindowSurface(options);
  try {
    return new SurfaceRenderer(surface, options);
  } catch (error) {
    surface.close();
    throw error;
  }
}
