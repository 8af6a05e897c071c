import type { Color } from "@ai4anim/ecs";

type Role = "panel" | "menu" | "well" | "control" | "hover" | "accent" | "fill" | "text" | "dim" | "warning" | "error";

export const THEME: Readonly<Record<Role, Color>> = {
  panel: [24, 28, 37, 232],
  menu: [38, 44, 57, 255],
  well: [10, 12, 17, 130],
  control: [255, 255, 255, 22],
  hover: [255, 255, 255, 44],
  accent: [52, 120, 240, 255],
  fill: [52, 120, 240, 150],
  text: [236, 239, 245, 255],
  dim: [158, 167, 184, 255],
  warning: [140, 92, 14, 240],
  error: [178, 44, 44, 240],
};

/** In the GUI's units. */
export const FONT_SIZE = 13;
export const LINE_HEIGHT = 18;
export const ROW_HEIGHT = 24;
/** Over 44 CSS pixels, at the scale of a touch screen. */
export const FINGER_ROW_HEIGHT = 39;
export const MARGIN = 10;
export const GAP = 4;
export const PADDING = 8;
export const RADIUS = 5;
