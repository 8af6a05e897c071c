import type { Color, Vec2 } from "@ai4anim/ecs";
import { clamp } from "@ai4anim/math";
import type { RawInput } from "../input/raw-input.js";
import type { Layer } from "./canvas.js";
import type { GuiContext } from "./context.js";
import { contains, inset, type Rect } from "./rect.js";

/** In the GUI's units: how far a finger moves before it swipes, and how far a notch of the wheel scrolls. */
const [SLOP, NOTCH] = [8, 44];
/** Seconds in which a flick loses half its speed. */
const COAST_HALF_LIFE = 0.2;

/** Something that scrolls. Lengths are in the GUI's units. */
export interface Scroll {
  readonly id: string;
  rect: Rect;
  layer: Layer;
  /** 0 for across, and 1 for down. */
  axis: number;
  /** What does not fit, which is the greatest offset. */
  spare: number;
  offset: number;
  /** Per second, after a flick. */
  speed: number;
}

/** Gives the wheel and a finger's swipe to the innermost area that can use them. */
export class Scrolling {
  /** What the finger that is down turned out to do. */
  gesture: "undecided" | "drag" | Scroll = "drag";
  private last = new Map<string, Scroll>();
  private present = new Map<string, Scroll>();
  private start: Vec2 = [0, 0];

  /** Call before the frame's widgets. `layer` is the one under the pointer. */
  begin(input: RawInput, layer: Layer | undefined, dt: number): void {
    [this.last, this.present] = [this.present, new Map()];
    const areas = [...this.last.values()];
    const under = (point: Vec2): Scroll[] =>
      areas.filter((area) => area.spare > 0 && area.layer === layer && contains(area.rect, point)).reverse();
    const wheeled = input.wheel === 0 ? undefined : choose(under(input.pointer), -input.wheel);
    if (wheeled) wheeled.offset -= NOTCH * input.wheel;

    const isDown = input.isDown("MouseLeft");
    let motion = input.motion;
    if (input.pressed.has("MouseLeft")) {
      [this.gesture, this.start] = [input.isFinger ? "undecided" : "drag", input.pointer];
      for (const area of areas) area.speed = 0;
    } else if (!isDown && !input.released.has("MouseLeft")) this.gesture = "drag";
    else if (this.gesture === "undecided") {
      motion = [input.pointer[0] - this.start[0], input.pointer[1] - this.start[1]];
      const axis = Number(Math.abs(motion[1]) > Math.abs(motion[0]));
      const along = under(this.start).filter((area) => area.axis === axis);
      if (Math.abs(motion[axis]) > SLOP) this.gesture = choose(along, -motion[axis]) ?? "drag";
    }
    for (const area of areas) {
      if (area !== this.gesture) {
        area.offset += area.speed * dt;
        area.speed *= 0.5 ** (dt / COAST_HALF_LIFE);
        continue;
      }
      area.offset -= motion[area.axis];
      if (isDown && dt > 0) area.speed = (area.speed - motion[area.axis] / dt) / 2;
    }
  }

  /** Its offset lasts for as long as it is shown in every frame. */
  area(place: Pick<Scroll, "id" | "rect" | "layer" | "axis" | "spare">): Scroll {
    const scroll = Object.assign(this.last.get(place.id) ?? { offset: 0, speed: 0 }, place);
    scroll.offset = clamp(scroll.offset, 0, Math.max(0, scroll.spare));
    this.present.set(place.id, scroll);
    return scroll;
  }
}

/** The first that is not at its end, so that a list hands on to its column. */
function choose(areas: readonly Scroll[], direction: number): Scroll | undefined {
  return areas.find(({ offset, spare }) => (direction > 0 ? offset < spare : offset > 0)) ?? areas[0];
}

/** Shows where an area is scrolled to, if it scrolls at all, and can be dragged. */
export function scrollBar(ui: GuiContext, scroll: Scroll, track: Rect, color: Color): void {
  if (scroll.spare <= 0) return;
  ui.cover(track);
  const bar = ui.control(`${scroll.id}/bar`, track);
  const height = Math.max(16, track.height ** 2 / (track.height + scroll.spare));
  if (bar.isHeld && !ui.input.isFinger)
    scroll.offset = scroll.spare * clamp((ui.input.pointer[1] - track.y - height / 2) / (track.height - height));
  const y = track.y + ((track.height - height) * scroll.offset) / scroll.spare;
  ui.canvas.box({ ...inset(track, bar.isHovered || bar.isHeld ? 1 : 2.5), y, height }, color);
}
