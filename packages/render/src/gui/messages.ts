import type { MessageKind } from "@ai4anim/ecs";
import type { Size } from "../device.js";
import type { Canvas } from "./canvas.js";
import { inset, rowOf } from "./rect.js";
import { LINE_HEIGHT, PADDING, THEME } from "./theme.js";

const SECONDS = { info: 5, warning: 7, error: 10 };
const MOST_SHOWN = 3;

/** Notices that show at the top of the window for a while. */
export class Messages {
  shown: { readonly text: string; readonly kind: MessageKind; left: number }[] = [];

  add(text: string, kind: MessageKind): void {
    const others = this.shown.filter((message) => message.text !== text);
    this.shown = [...others, { text, kind, left: SECONDS[kind] }].slice(-MOST_SHOWN);
  }

  show(canvas: Canvas, window: Size, dt: number): void {
    let y = 10;
    canvas.onLayer("menus", () => {
      for (const message of this.shown) {
        const lines = canvas.wrap(message.text, 0.42 * window.width);
        const width = Math.max(...lines.map((line) => canvas.measure(line))) + 3 * PADDING;
        const box = { x: (window.width - width) / 2, y, width, height: lines.length * LINE_HEIGHT + 2 * PADDING };
        canvas.box(box, THEME[message.kind === "info" ? "menu" : message.kind], 8);
        for (const [i, line] of lines.entries())
          canvas.text(line, rowOf(inset(box, PADDING, PADDING), i, LINE_HEIGHT), THEME.text, 0.5);
        y += box.height + PADDING;
        message.left -= dt;
      }
    });
    this.shown = this.shown.filter((message) => message.left > 0);
  }
}
