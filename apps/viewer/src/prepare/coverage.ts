import type { Color, Gui } from "@ai4anim/ecs";
import { indices, sum } from "@ai4anim/math";
import type { Draft } from "./draft.js";
import { BEARINGS, PACES } from "./report.js";

const ALL = "all";
const PACE_NAMES = Object.keys(PACES);
/** Less than this many seconds of a pace and bearing is too little to learn from. */
const ENOUGH = 3;
/** For each pace, how many of the bearings a player will ask for. Nobody sprints backwards, and an animal turns to go. */
const [PERSON_WANTS, CREATURE_WANTS] = [
  [1, 5, 5, 5, 1],
  [1, 1, 1, 1, 1],
];
const [GOOD, LACKING]: Color[] = [
  [120, 220, 150, 255],
  [255, 138, 128, 255],
];

/** A table of the seconds that training would use, by speed and direction, and a sentence on what is missing. */
export class CoverageTable {
  private style = ALL;

  gui(gui: Gui, draft: Draft): void {
    const styles = [ALL, ...draft.styles];
    this.style = gui.dropdown("Style", styles.includes(this.style) ? this.style : ALL, styles);
    const parts = draft.files
      .flatMap((file) => (draft.findingsOf(file) ?? draft.earlierFindingsOf(file).at(-1))?.used ?? [])
      .filter(({ style }) => this.style === ALL || style === this.style);
    const table = PACE_NAMES.map((_, pace) =>
      indices(BEARINGS.length).map((bearing) =>
        sum(parts.map(({ seconds }) => seconds[pace * BEARINGS.length + bearing])),
      ),
    );
    const wanted = draft.kind === "creature" ? CREATURE_WANTS : PERSON_WANTS;
    const isLacking = (pace: number, bearing: number): boolean =>
      bearing < wanted[pace] && table[pace][bearing] < ENOUGH;
    const lacks = PACE_NAMES.flatMap((name, pace) => {
      const bearings = BEARINGS.filter((_, bearing) => isLacking(pace, bearing));
      if (bearings.length === 0) return [];
      return bearings.length === wanted[pace] ? name : `${name} (${bearings.join(", ")})`;
    });
    gui.label(lacks.length > 0 ? `Lacks: ${lacks.join(", ")}.` : "Every speed and direction is there.");
    const columns = [1.2, ...BEARINGS.map(() => 1)];
    gui.row(columns);
    for (const heading of ["Secs", "0°", "45°", "90°", "135°", "180°"]) gui.label(heading);
    for (const [pace, row] of table.entries()) {
      gui.row(columns);
      gui.label(PACE_NAMES[pace]);
      for (const [bearing, seconds] of row.entries())
        gui.label(
          pace === 0 && bearing > 0 ? "" : `${Math.floor(seconds)}`,
          isLacking(pace, bearing) ? LACKING : seconds < ENOUGH ? undefined : GOOD,
        );
    }
  }
}
