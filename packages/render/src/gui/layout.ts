import type { PanelOptions } from "@ai4anim/ecs";
import { clamp, sum } from "@ai4anim/math";
import type { Size } from "../device.js";
import type { Rect } from "./rect.js";
import { GAP, PADDING, ROW_HEIGHT } from "./theme.js";

const MARGIN = 10;
const DEFAULT_WIDTH = 250;

/** A panel's rows. It is drawn at the size that its contents had in the last frame. */
export class Panel {
  rect: Rect = { x: 0, y: 0, width: 0, height: 0 };
  isFolded: boolean;
  private filled = 0;
  private row = { y: 0, x: 0, widths: [] as number[] };

  constructor(
    readonly title: string,
    options: PanelOptions,
  ) {
    this.isFolded = options.folded ?? false;
  }

  get contentHeight(): number {
    return this.filled - GAP + (this.isFolded ? GAP : PADDING);
  }

  get innerWidth(): number {
    return this.row.widths[0] ?? this.rect.width - 2 * PADDING;
  }

  begin(rect: Rect): void {
    this.rect = rect;
    this.filled = this.title ? GAP : PADDING;
    this.row.widths = [];
  }

  split(shares: readonly number[]): void {
    const free = this.rect.width - 2 * PADDING - GAP * (shares.length - 1);
    this.row = { y: this.filled, x: PADDING, widths: shares.map((share) => (free * share) / sum(shares)) };
  }

  next(height: number = ROW_HEIGHT): Rect {
    if (this.row.widths.length === 0) this.split([1]);
    const { x, y, widths } = this.row;
    const width = widths.shift() as number;
    this.row.x += width + GAP;
    this.filled = Math.max(this.filled, y + height + GAP);
    return { x: this.rect.x + x, y: this.rect.y + y, width, height };
  }
}

/** Places the panels of each frame, and stacks those that ask for the same place. */
export class Layout {
  /** In this frame, in order. */
  readonly shown = new Map<string, Panel>();
  private readonly known = new Map<string, Panel>();
  /** The height that each place has given away. */
  private readonly stacks = new Map<string, number>();
  private window: Size = { width: 0, height: 0 };

  begin(window: Size): void {
    this.window = window;
    this.shown.clear();
    this.stacks.clear();
  }

  place(title: string, options: PanelOptions): Panel {
    const panel = this.known.get(title) ?? new Panel(title, options);
    const { x = 0, y = 0, width: wanted = DEFAULT_WIDTH } = options;
    const [roomX, roomY] = [this.window.width - 2 * MARGIN, this.window.height - 2 * MARGIN];
    const width = Math.round(Math.min(roomX, wanted <= 1 ? wanted * this.window.width : wanted));
    const height = panel.contentHeight;
    const stacked = this.stacks.get(`${x} ${y}`) ?? 0;
    this.stacks.set(`${x} ${y}`, stacked + height + GAP + 2);
    const top = MARGIN + clamp(y) * (roomY - height) + (y > 0.5 ? -stacked : stacked);
    panel.begin({ x: Math.round(MARGIN + clamp(x) * (roomX - width)), y: Math.round(top), width, height });
    this.known.set(title, panel);
    this.shown.set(title, panel);
    return panel;
  }
}
