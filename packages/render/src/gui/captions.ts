import type { Color, Vec2 } from "@ai4anim/ecs";
import type { Caption } from "../draw-list.js";
import type { View } from "../view.js";
import type { Canvas } from "./canvas.js";
import { LINE_HEIGHT } from "./theme.js";

/** Text over the scene, starting at a point. */
export function caption(canvas: Canvas, text: string, [x, y]: Readonly<Vec2>, color: Color): void {
  for (const [i, line] of text.split("\n").entries())
    canvas.text(line, { x, y: y + (i - 0.5) * LINE_HEIGHT, width: 2000, height: LINE_HEIGHT }, color);
}

export function showCaptions(canvas: Canvas, view: View, captions: readonly Caption[]): void {
  const { width, height } = view.size;
  canvas.onLayer("world", () => {
    for (const one of captions) {
      const at: Vec2 | undefined =
        "point" in one
          ? view.worldToScreen(one.point)
          : [one.place[0] * width, one.place[1] * height + LINE_HEIGHT / 2];
      if (at) caption(canvas, one.text, at, one.color);
    }
  });
}
