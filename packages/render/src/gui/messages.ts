import type { MessageKind } from "@ai4anim/ecs";
import type { Canvas } from "./canvas.js";
import { inset, type Rect, rowOf } from "./rect.js";
import { LINE_HEIGHT, PADDING, THEME } from "./theme.js";

const SECONDS = { info: 5, warning: 7, error: 10 };
const MOST_SHOWN = 3;
const WIDEST = 540;

/** Notices that show at the top of the window for a while. */
export class Messages {
  shown: { readonly text: string; readonly kind: MessageKind; left: number }[] = [];

  add(text: string, kind: MessageKind): void {
    const others = this.shown.filter((message) => message.text !== text);
    this.shown = [...others, { text, kind, left: SECONDS[kind] }].slice(-MOST_SHOWN);
  }

  /** From the top of `area` down. `standing` shows for as long as it is given. */
  show(canvas: Canvas, area: Rect, dt: number, standing?: string): void {
    let { y } = area;
    const first = standing === undefined ? [] : [{ text: standing, kind: "info" as const, left: 0 }];
    canvas.onLayer("menus", () => {
      for (const message of [...first, ...this.shown]) {
        const lines = canvas.wrap(message.text, Math.min(WIDEST, area.width - 3 * PADDING));
        const width = Math.max(...lines.map((line) => canvas.measure(line))) + 3 * PADDING;
        const box = {
          x: area.x + (area.width - width) / 2,
          y,
          width,
          height: lines.length * LINE_HEIGHT + 2 * PADDING,
        };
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
