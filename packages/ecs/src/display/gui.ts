import type { Entity } from "../entity.js";
import type { Color } from "./color.js";
import type { Button, Vec2 } from "./input.js";

/** Where a panel goes, and how wide it is. */
export interface PanelOptions {
  /** The place as a fraction of the window: 0 is against the left or top edge, and 1 against the other. Default 0. */
  x?: number;
  /** Panels with the same `x` form a column, which scrolls if they do not fit. */
  y?: number;
  /** Up to 1 a fraction of the window, and above that in the GUI's units. Default 250. */
  width?: number;
  /** Whether it starts folded. A click on its title folds and unfolds it. */
  folded?: boolean;
  /** With this, a click on its title does not fold it, but asks for it to be closed. */
  onClose?(): void;
}

/** How a list shows its items, and takes clicks. */
export interface ListOptions {
  /** Of an item's text. */
  colorOf?(index: number): Color | undefined;
  /** Shown while there are no items. */
  emptyText?: string;
  /** Whether a click on the chosen item counts as a change. Default false. */
  canChooseAgain?: boolean;
}

/** A stretch of a range bar, from one share of its width to another. */
export interface BarRange {
  readonly from: number;
  readonly to: number;
  readonly color: Color;
  /** Shown if it fits. */
  readonly text?: string;
}

/** A button on a touch screen, which the program reads as `button`. */
export interface TouchButton {
  readonly button: Button;
  readonly label: string;
}

/** A slider's range, in the value's own unit. */
export interface SliderOptions {
  /** Default 0 to 1. */
  min?: number;
  max?: number;
  /** 1 gives whole numbers. */
  step?: number;
  /** Shown in place of the value. */
  text?: string;
}

/** One curve, or one row of bars, with its values evenly spaced. */
export interface PlotSeries {
  readonly name: string;
  readonly values: ArrayLike<number>;
  readonly color?: Color;
}

/** The vertical axis and the size of a curve plot. */
export interface PlotOptions {
  /** Default: the range of the values. */
  min?: number;
  max?: number;
  logarithmic?: boolean;
  /** In the GUI's units. Default 110. */
  height?: number;
}

/**
 * An immediate-mode GUI: call a widget on every frame, and keep what it returns. Widgets fill the present panel from
 * the top, and those outside any panel share an untitled one. A unit is a CSS pixel, and more on a touch screen.
 */
export interface Gui {
  /** Whether the user changed the last widget in this frame. */
  readonly changed: boolean;
  /** Whether the window is so small that the panels at its sides have become tabs, of which one opens at a time. */
  readonly isCompact?: boolean;
  /** Panels with the same title are one, so several components can add to it. */
  panel(title: string, options: PanelOptions, content: () => void): void;
  /** Puts the next widgets side by side, with widths in these proportions. */
  row(shares: readonly number[]): void;
  /** Long text wraps. */
  label(text: string, color?: Color): void;
  /** Whether it was clicked. */
  button(label: string): boolean;
  toggle(label: string, isOn: boolean): boolean;
  slider(label: string, value: number, options?: SliderOptions): number;
  dropdown<Choice extends string>(label: string, chosen: Choice, choices: readonly Choice[]): Choice;
  /** A scrolling list. Takes and returns an index, which may be -1. */
  list(label: string, chosen: number, items: readonly string[], rows?: number, options?: ListOptions): number;
  /** It leaves Enter, Escape and the up and down arrows to the program. */
  textField(placeholder: string, text: string): string;
  curvePlot(series: readonly PlotSeries[], options?: PlotOptions): void;
  /** A row of bars for each series, with values from 0 to 1. */
  barPlot(series: readonly PlotSeries[]): void;
  /** Filled up to a share from 0 to 1. */
  fillBar(label: string, share: number, color?: Color): void;
  /** With a mark at each share from 0 to 1. */
  markerBar(label: string, shares: readonly number[], color?: Color): void;
  /** Coloured stretches and a cursor. While it is dragged, it returns where the drag began and where it is, from 0 to 1. */
  rangeBar?(label: string, ranges: readonly BarRange[], cursor?: number): Vec2 | undefined;
  /** On a touch screen, shows these buttons and a stick, which the program reads as the left one. */
  touchControls?(buttons: readonly TouchButton[]): void;
  /** Key caps that light up while they are down, and what they do. */
  keys(buttons: readonly Button[], meaning: string): void;
  /** A picture of the gamepad's sticks and buttons. */
  gamepad(): void;
  /** A grip on an entity: the left button moves it, and the right one turns it. Returns whether it is being dragged. */
  handle(entity: Entity, label?: string): boolean;
}
