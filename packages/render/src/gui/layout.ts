import { clamp } from "@ai4anim/math";
import type { Size } from "../device.js";
import type { Panel } from "./panel.js";
import { inset, type Rect } from "./rect.js";
import { GAP, MARGIN } from "./theme.js";

const DEFAULT_WIDTH = 250;
const SPACING = GAP + 2;
/** Of the open tab: its width in a wide window, and its most height in a tall one, as a share. */
const [SHEET_WIDTH, SHEET_SHARE] = [290, 0.4];
/** Panels that stay in a compact window are at least this wide, if there is room. */
const PINNED_WIDTH = 420;

/** Panels above each other, which scroll together where they do not fit. */
export interface Column {
  readonly id: string;
  readonly area: Rect;
  /** The height that does not fit. */
  readonly spare: number;
  /** Before scrolling. */
  readonly slots: ReadonlyMap<Panel, Rect>;
}

export interface Layout {
  readonly columns: readonly Column[];
  /** What the panels leave of the window, for the subject. */
  readonly opening: Rect;
  /** Where messages start, below any panel that is at the top. */
  readonly noticeArea: Rect;
}

const placeOf = ({ options: { x = 0, y = 0 } }: Panel): [x: number, y: number] => [clamp(x), clamp(y)];
const bottomOf = ({ y, height }: Rect): number => y + height;

/** A compact window turns the titled panels at its sides into tabs. */
export function canBeTab(panel: Panel): boolean {
  return panel.title !== "" && Math.abs(placeOf(panel)[0] - 0.5) > 0.25;
}

/** A column for each horizontal place. Those in the middle keep clear of those at the sides, which end above `floor`. */
export function layOutColumns(panels: readonly Panel[], window: Size, floor: number): Layout {
  const room = inset({ x: 0, y: 0, ...window }, MARGIN, MARGIN);
  const at = (x: number): Panel[] => panels.filter((panel) => placeOf(panel)[0] === x);
  const [left, right] = [0, 1].map((x) => Math.max(0, ...at(x).map((panel) => widthOf(panel, window) + MARGIN)));
  const middle = { ...room, x: room.x + left, width: Math.max(DEFAULT_WIDTH, room.width - left - right) };
  const sides = [0, 1].map((x) => stack(`${x}`, at(x), { ...room, height: floor - 2 * MARGIN }, window));
  const places = new Set(panels.map((panel) => placeOf(panel)[0]).filter((x) => x > 0 && x < 1));
  const others = [...places].map((x) => stack(`${x}`, at(x), middle, window));
  // The subject stays in the middle of the window, so the wider side counts for both.
  const centred = inset(room, Math.min(Math.max(left, right), room.width / 3), -MARGIN);
  return { columns: [...sides, ...others], ...leftFree(others, centred, middle) };
}

/** The open tab as a sheet, below `top` or at the right, and in the rest of the window the panels that are no tabs. */
export function layOutCompact(panels: readonly Panel[], sheet: Panel | undefined, window: Size, top: number): Layout {
  const room = { x: MARGIN, y: top, width: window.width - 2 * MARGIN, height: window.height - top - MARGIN };
  const columns: Column[] = [];
  let rest = room;
  if (sheet) {
    const isWide = window.width > window.height;
    const width = isWide ? Math.min(SHEET_WIDTH, room.width) : room.width;
    const height = Math.min(sheet.contentHeight, isWide ? room.height : SHEET_SHARE * window.height);
    const area = { x: room.x + room.width - width, y: top, width, height };
    const slots = new Map([[sheet, { ...area, height: sheet.contentHeight }]]);
    columns.push({ id: sheet.title, area, spare: sheet.contentHeight - height, slots });
    rest = isWide
      ? { ...room, width: room.width - width - SPACING }
      : { ...room, y: top + height + SPACING, height: room.height - height - SPACING };
  }
  const pinned = panels.filter((panel) => !canBeTab(panel));
  const column = stack("pinned", pinned, rest, window, PINNED_WIDTH);
  return { columns: [column, ...columns], ...leftFree([column], rest, rest) };
}

function widthOf({ options: { width = DEFAULT_WIDTH } }: Panel, window: Size): number {
  return Math.round(width <= 1 ? width * window.width : width);
}

/** Each panel goes where it asks to be, unless another is in the way. */
function stack(id: string, panels: readonly Panel[], room: Rect, window: Size, leastWidth = 0): Column {
  const isLow = (panel: Panel): boolean => placeOf(panel)[1] > 0.5;
  const ordered = [...panels.filter((panel) => !isLow(panel)), ...panels.filter(isLow).reverse()].sort(
    (a, b) => placeOf(a)[1] - placeOf(b)[1],
  );
  const slots = new Map<Panel, Rect>();
  let below = ordered.reduce((total, panel) => total + panel.contentHeight + SPACING, -SPACING);
  const spare = Math.max(0, below - room.height);
  let next = room.y;
  for (const panel of ordered) {
    const [[x, y], height] = [placeOf(panel), panel.contentHeight];
    const width = Math.min(room.width, Math.max(leastWidth, widthOf(panel, window)));
    const left = clamp(MARGIN + x * (window.width - 2 * MARGIN - width), room.x, room.x + room.width - width);
    const top = Math.max(next, Math.min(room.y + y * (room.height - height), bottomOf(room) - below));
    slots.set(panel, { x: Math.round(left), y: Math.round(top), width, height });
    next = top + height + SPACING;
    below -= height + SPACING;
  }
  const x = Math.min(room.x + room.width, ...[...slots.values()].map((slot) => slot.x));
  const width = Math.max(0, ...[...slots.values()].map((slot) => slot.x + slot.width - x));
  return { id, area: { ...room, x, width }, spare, slots };
}

function leftFree(columns: readonly Column[], scene: Rect, notices: Rect): Omit<Layout, "columns"> {
  const slots = columns.flatMap((column) => [...column.slots]);
  const lowTops = slots.filter(([panel]) => placeOf(panel)[1] > 0.5).map(([, slot]) => slot.y);
  const highBottoms = slots.filter(([panel]) => placeOf(panel)[1] <= 0.5).map(([, slot]) => bottomOf(slot) + SPACING);
  return {
    opening: { ...scene, height: Math.max(scene.height / 3, Math.min(bottomOf(scene), ...lowTops) - scene.y) },
    noticeArea: { ...notices, y: Math.max(notices.y, ...highBottoms) },
  };
}
