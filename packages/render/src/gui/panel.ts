import type { PanelOptions } from "@ai4anim/ecs";
import { sum } from "@ai4anim/math";
import type { Rect } from "./rect.js";
import { GAP, PADDING, ROW_HEIGHT } from "./theme.js";

/** A panel's rows. It is drawn at the size that its contents had in the last frame. */
export class Panel {
  rect: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** The part of the window that its column shows. */
  clip: Rect = this.rect;
  isFolded: boolean;
  private rowHeight = ROW_HEIGHT;
  private filled = 0;
  private row = { y: 0, x: 0, widths: [] as number[] };

  constructor(
    readonly title: string,
    public options: PanelOptions,
  ) {
    this.isFolded = options.folded ?? false;
  }

  get contentHeight(): number {
    return this.filled + (this.isFolded ? 0 : PADDING - GAP);
  }

  get innerWidth(): number {
    return this.row.widths[0] ?? this.rect.width - 2 * PADDING;
  }

  begin(rect: Rect, clip: Rect, rowHeight: number, hasHeading: boolean): void {
    [this.rect, this.clip, this.rowHeight] = [rect, clip, rowHeight];
    this.filled = hasHeading ? GAP : PADDING;
    this.row.widths = [];
  }

  split(shares: readonly number[]): void {
    const free = this.rect.width - 2 * PADDING - GAP * (shares.length - 1);
    this.row = { y: this.filled, x: PADDING, widths: shares.map((share) => (free * share) / sum(shares)) };
  }

  next(height: number = this.rowHeight): Rect {
    if (this.row.widths.length === 0) this.split([1]);
    const { x, y, widths } = this.row;
    const width = widths.shift() as number;
    this.row.x += width + GAP;
    this.filled = Math.max(this.filled, y + height + GAP);
    return { x: this.rect.x + x, y: this.rect.y + y, width, height };
  }
}
