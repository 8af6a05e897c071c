import type { Button, Vec2 } from "@ai4anim/ecs";
import type { RawInput } from "../input/raw-input.js";
import type { View } from "../view.js";
import { type Canvas, LAYERS, type Layer } from "./canvas.js";
import type { Panel } from "./panel.js";
import { centerOf, contains, intersect, isSame, type Rect } from "./rect.js";
import { type Scroll, Scrolling } from "./scrolling.js";
import { ROW_HEIGHT } from "./theme.js";

const MOUSE_BUTTONS: readonly Button[] = ["MouseLeft", "MouseMiddle", "MouseRight"];

/** A widget in this frame. */
export interface Control {
  readonly id: string;
  readonly rect: Rect;
  readonly isHovered: boolean;
  /** The left button went down on it in this frame. */
  readonly isPressed: boolean;
  /** From a press on it to the release, wherever the pointer goes meanwhile. */
  readonly isHeld: boolean;
  /** Held by the left button, or by a finger that is known not to be scrolling. */
  readonly isDragged: boolean;
  readonly isClicked: boolean;
}

/** What widgets share: where the pointer is, who has it, and what is remembered between frames. */
export class GuiContext {
  /** The text field that has the keyboard, or the drop-down that is open. */
  focus: { readonly id: string; readonly takesKeys: boolean } | undefined;
  changed = false;
  rowHeight: number = ROW_HEIGHT;
  /** Of this frame, for a back end that must know them to raise a keyboard. */
  textFields: Rect[] = [];
  /** Widgets that are scrolled out of sight. */
  readonly hidden = new Set<string>();
  /** By "panel/label". */
  readonly rects = new Map<string, Rect>();
  /** Where the GUI takes the pointer. The next frame goes by this. */
  private covered: { rect: Rect; layer: Layer }[] = [];
  private lastCovered = this.covered;
  private readonly scrolling = new Scrolling();
  private hoveredLayer: Layer | undefined;
  /** The one that the present drag began on, or else the one under the pointer. */
  private activeLayer: Layer | undefined;
  /** The widget that the present drag began on; "" for the GUI's background, and nothing for the scene. */
  private holder: string | undefined;
  private heldRect: Rect | undefined;
  private isDragging = false;
  private readonly memory = new Map<string, unknown>();

  constructor(
    readonly canvas: Canvas,
    readonly input: RawInput,
    readonly view: View,
    readonly currentPanel: () => Panel,
  ) {
    input.touches.isOnGui = (point) => this.covered.some(({ rect }) => contains(rect, point));
  }

  get hasMouse(): boolean {
    return this.isDragging ? this.holder !== undefined : this.hoveredLayer !== undefined;
  }

  /** Call as soon as the frame's input is in. */
  takeInput(): void {
    const { pointer, pressed } = this.input;
    const under = this.covered.filter(({ rect }) => contains(rect, pointer));
    this.hoveredLayer = LAYERS.findLast((layer) => under.some((area) => area.layer === layer));
    const wasDragging =
      this.isDragging && MOUSE_BUTTONS.some((button) => this.isOrWasDown(button) && !pressed.has(button));
    this.isDragging = MOUSE_BUTTONS.some((button) => this.isOrWasDown(button));
    if (wasDragging) return;
    this.holder = this.isDragging && this.hoveredLayer ? "" : undefined;
    this.activeLayer = this.hoveredLayer;
  }

  begin(dt: number): void {
    [this.lastCovered, this.covered, this.textFields] = [this.covered, [], []];
    this.rects.clear();
    this.hidden.clear();
    this.input.touches.zones = { buttons: new Map() };
    this.scrolling.begin(this.input, this.activeLayer, dt);
    if (typeof this.scrolling.gesture === "object") this.holder = "";
  }

  end(): void {
    for (const id of this.memory.keys()) if (!this.rects.has(id)) this.memory.delete(id);
    if (this.focus && !this.rects.has(this.focus.id)) this.focus = undefined;
  }

  /** Keeps the pointer from whatever lies below this area. */
  cover(rect: Rect): void {
    this.covered.push({ rect: intersect(rect, this.canvas.clip), layer: this.canvas.layer });
  }

  /** Whether a panel lay on a point in the last frame. */
  wasCovered(point: Vec2): boolean {
    return this.lastCovered.some(({ rect, layer }) => layer !== "world" && contains(rect, point));
  }

  /** An area that the wheel and swipes scroll, by up to `spare`. */
  scrollArea(id: string, rect: Rect, spare: number, direction: "across" | "down"): Scroll {
    const { layer, clip } = this.canvas;
    return this.scrolling.area({ id, rect: intersect(rect, clip), spare, layer, axis: Number(direction === "down") });
  }

  /** Takes the next place in the present panel. */
  widget(label: string, height?: number): Control {
    const panel = this.currentPanel();
    this.changed = false;
    return this.control(`${panel.title}/${label}`, panel.next(height));
  }

  /** A name that comes again in a frame gets a number, so that labels need not be unique. */
  control(name: string, rect: Rect): Control {
    let id = name;
    for (let repeat = 2; this.rects.has(id); repeat++) id = `${name}#${repeat}`;
    this.rects.set(id, rect);
    const { pointer, pressed, released, isFinger } = this.input;
    const { clip, layer } = this.canvas;
    if (!contains(intersect(clip, { x: 0, y: 0, ...this.view.size }), centerOf(rect))) this.hidden.add(id);
    const isOver = this.hoveredLayer === layer && contains(rect, pointer) && contains(clip, pointer);
    if (isOver && this.holder === "" && MOUSE_BUTTONS.some((button) => pressed.has(button))) this.holder = id;
    // A widget whose label changes while it is held, such as a timer, is known by its place.
    if (this.holder && !this.rects.has(this.holder) && isSame(rect, this.heldRect)) this.holder = id;
    if (this.holder === id) this.heldRect = rect;
    const isHeld = this.holder === id;
    return {
      id,
      rect,
      isHovered: isOver && (isHeld || !(this.isDragging || isFinger)),
      isPressed: isHeld && pressed.has("MouseLeft"),
      isHeld,
      isDragged:
        isHeld && (released.has("MouseLeft") || (this.input.isDown("MouseLeft") && this.scrolling.gesture === "drag")),
      isClicked: isHeld && isOver && released.has("MouseLeft"),
    };
  }

  /** State that lasts for as long as the widget is shown in every frame. */
  remember<State>(id: string, initial: State): State {
    if (!this.memory.has(id)) this.memory.set(id, initial);
    return this.memory.get(id) as State;
  }

  /** True also in the frame of the release, so that the end of a drag counts. */
  isOrWasDown(button: Button): boolean {
    return this.input.isDown(button) || this.input.released.has(button);
  }
}
