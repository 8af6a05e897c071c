import type { PanelOptions } from "@ai4anim/ecs";
import { sum } from "@ai4anim/math";
import type { GuiContext } from "./context.js";
import { type Column, canBeTab, type Layout, layOutColumns, layOutCompact } from "./layout.js";
import { Panel } from "./panel.js";
import { inset } from "./rect.js";
import { scrollBar } from "./scrolling.js";
import { GAP, MARGIN, PADDING, THEME } from "./theme.js";

/** In the GUI's units. A smaller window has no room for the subject between two columns. */
const ROOMY = { width: 940, height: 440 };
/** A compact window that is at least this wide starts with its first tab open, if it has a mouse. */
const WIDE = 800;

/** Left to right, and then top to bottom. */
const orderOf = ({ options: { x = 0, y = 0 } }: Panel): number => 10 * x + y;

/** Opens the panels of each frame, in columns or as tabs, and draws their frames. */
export class Panels {
  layout: Layout;
  /** The height that touch controls took in the last frame. */
  reserved = 0;
  /** In this frame, in order. */
  private readonly shown = new Map<string, Panel>();
  private readonly known = new Map<string, Panel>();
  /** Those of the last frame, and any that are new in this one. */
  private expected: Panel[] = [];
  private offsets = new Map<string, number>();
  private openTab: Panel | undefined;
  private hasShownTabs = false;

  constructor(private readonly ui: GuiContext) {
    this.layout = this.layOut();
  }

  get isCompact(): boolean {
    const { width, height } = this.ui.view.size;
    return width < ROOMY.width || height < ROOMY.height;
  }

  begin(): void {
    this.expected = [...this.shown.values()];
    this.shown.clear();
    if (this.openTab && !this.expected.includes(this.openTab)) this.openTab = undefined;
    if (this.isCompact) this.showTabs();
    this.layout = this.layOut();
    this.offsets = new Map(this.layout.columns.map((column) => [column.id, this.scroll(column)]));
  }

  /** Nothing for one whose contents do not show. */
  open(title: string, options: PanelOptions): Panel | undefined {
    const panel = this.known.get(title) ?? new Panel(title, options);
    const isTab = this.isCompact && canBeTab(panel);
    // Along the bottom of a small window, a heading would take too much of the height.
    const hasHeading = title !== "" && !isTab && !(this.isCompact && (panel.options.y ?? 0) > 0.5);
    if (!this.shown.has(title)) {
      panel.options = options;
      this.known.set(title, panel);
      this.shown.set(title, panel);
      if (!this.expected.includes(panel)) {
        this.expected.push(panel);
        this.layout = this.layOut();
      }
      panel.isFolded &&= hasHeading || isTab;
      this.showFrame(panel, hasHeading);
    }
    return (isTab ? panel === this.openTab : !panel.isFolded) ? panel : undefined;
  }

  private layOut(): Layout {
    const { view, rowHeight } = this.ui;
    if (!this.isCompact) return layOutColumns(this.expected, view.size, view.size.height - this.reserved);
    const top = this.expected.some(canBeTab) ? rowHeight + 2 * (GAP + 2) : MARGIN;
    return layOutCompact(this.expected, this.openTab, view.size, top);
  }

  private scroll({ id, area, spare }: Column): number {
    const scroll = this.ui.scrollArea(`column ${id}`, area, spare, "down");
    scrollBar(this.ui, scroll, { ...area, x: area.x + area.width, width: MARGIN }, THEME.panel);
    return Math.round(scroll.offset);
  }

  private showFrame(panel: Panel, hasHeading: boolean): void {
    const { ui } = this;
    const column = this.layout.columns.find(({ slots }) => slots.has(panel));
    const slot = column?.slots.get(panel);
    if (!column || !slot) return;
    const rect = { ...slot, y: slot.y - (this.offsets.get(column.id) ?? 0) };
    panel.begin(rect, column.area, ui.rowHeight, hasHeading);
    ui.canvas.within(panel.clip, () => {
      ui.cover(inset(rect, 0, column.spare > 0 ? -GAP : 0));
      ui.canvas.box(rect, THEME.panel, 8);
      if (!hasHeading) return;
      const heading = ui.control(panel.title, panel.next());
      const { onClose } = panel.options;
      if (heading.isClicked && onClose) onClose();
      else if (heading.isClicked) panel.isFolded = !panel.isFolded;
      ui.canvas.text(panel.title, { ...heading.rect, width: heading.rect.width - 14 }, THEME.text);
      const sign = onClose ? "×" : panel.isFolded ? "◀" : "▼";
      ui.canvas.text(sign, heading.rect, heading.isHovered || onClose ? THEME.text : THEME.dim, 1);
    });
  }

  private showTabs(): void {
    const { ui } = this;
    const tabs = this.expected.filter(canBeTab).sort((a, b) => orderOf(a) - orderOf(b));
    if (!this.hasShownTabs && ui.view.size.width >= WIDE && !ui.input.hasTouch) this.openTab = tabs[0];
    this.hasShownTabs ||= tabs.length > 0;
    const widths = tabs.map(({ title }) => Math.ceil(ui.canvas.measure(title)) + 3 * PADDING);
    const strip = { x: 0, y: GAP + 2, width: ui.view.size.width, height: ui.rowHeight };
    const spare = sum(widths) + GAP * (tabs.length - 1) + 2 * MARGIN - strip.width;
    let x = MARGIN - ui.scrollArea("tabs", strip, spare, "across").offset;
    for (const [i, panel] of tabs.entries()) {
      const tab = ui.control(panel.title, { ...strip, x, width: widths[i] });
      ui.cover(inset(tab.rect, -GAP / 2));
      if (tab.isClicked) this.openTab = panel === this.openTab ? undefined : panel;
      ui.canvas.box(tab.rect, panel === this.openTab ? THEME.accent : tab.isHovered ? THEME.menu : THEME.panel, 8);
      ui.canvas.text(panel.title, tab.rect, THEME.text, 0.5);
      x += widths[i] + GAP;
    }
  }
}
