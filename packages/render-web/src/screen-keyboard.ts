import type { InputEvent, Size } from "@ai4anim/render";

/** The hidden field starts with these, so that a backspace always has something to take away. */
const FILLER = " ".repeat(64);

/** Raises a phone's keyboard for the GUI's text fields, through an invisible field of the page's own. */
export class ScreenKeyboard {
  /** In the canvas's pixels. */
  fields: readonly (Size & { x: number; y: number })[] = [];
  private readonly field = document.createElement("input");
  private known = FILLER;
  private isTyping = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly send: (event: InputEvent) => void,
    signal: AbortSignal,
  ) {
    const { field } = this;
    Object.assign(field, { autocapitalize: "off", autocomplete: "off", spellcheck: false, ariaLabel: "Text" });
    // With a smaller font, iOS zooms in on the field.
    field.style.cssText = "position: fixed; top: 0; left: 0; width: 1px; opacity: 0; font-size: 16px";
    field.addEventListener("input", () => this.sendChange());
    field.addEventListener("keydown", ({ key }) => {
      if (key === "Enter" || key === "Escape") for (const type of ["down", "up"] as const) send({ type, button: key });
    });
    let isFinger = false;
    const noteDevice = ({ pointerType }: PointerEvent): void => {
      isFinger = pointerType === "touch";
    };
    canvas.addEventListener("pointerdown", noteDevice, { signal });
    // Phones raise a keyboard only while a tap is being handled, which is before the GUI has seen it.
    canvas.addEventListener("click", (event) => isFinger && this.isOnField(event) && this.raise(), { signal });
    signal.addEventListener("abort", () => field.remove());
  }

  update(fields: ScreenKeyboard["fields"], isTyping: boolean): void {
    if (this.isTyping && !isTyping && document.activeElement === this.field) this.canvas.focus();
    [this.fields, this.isTyping] = [fields, isTyping];
  }

  private isOnField({ offsetX, offsetY }: MouseEvent): boolean {
    const [left, top] = [offsetX, offsetY].map((at) => (at * this.canvas.width) / this.canvas.clientWidth);
    return this.fields.some(({ x, y, width, height }) => left >= x && left < x + width && top >= y && top < y + height);
  }

  private raise(): void {
    // A tap that moves from one field to another must not count as leaving.
    this.isTyping = false;
    this.canvas.after(this.field);
    this.field.value = this.known = FILLER;
    this.field.focus({ preventScroll: true });
  }

  /** Such keyboards rewrite whole words and name no keys, so the change is read from the text. */
  private sendChange(): void {
    const [before, after] = [[...this.known], [...this.field.value]];
    let kept = 0;
    while (kept < before.length && before[kept] === after[kept]) kept++;
    this.send({ type: "text", text: "\b".repeat(before.length - kept) + after.slice(kept).join("") });
    this.known = this.field.value;
  }
}
