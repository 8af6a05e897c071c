import { type RendererOptions, SurfaceRenderer } from "@ai4anim/render";
import { CanvasSurface } from "./canvas-surface.js";

/** A renderer for an engine, on a canvas. Size the canvas with CSS; its pixels follow. */
export function createWebRenderer(canvas: HTMLCanvasElement, options?: RendererOptions): SurfaceRenderer {
  return new SurfaceRenderer(new CanvasSurface(canvas), options);
}
