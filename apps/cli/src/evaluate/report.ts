import type { CoverageCell, Evaluation, Figures } from "@ai4anim/locomotion/metrics";
import { htmlEscape } from "escape-goat";

export const FIGURES: Readonly<Record<keyof Figures, readonly [title: string, unit: string, meaning: string]>> = {
  standingSlide: ["Slide, standing", "cm/s", "The mean ground speed of the slowest ankle or toe."],
  walkingSlide: [
    "Slide, walking",
    "cm/s",
    "The same, while the hips go 0.5 to 1.7 m/s, or at about the walk of a creature.",
  ],
  runningSlide: ["Slide, running", "cm/s", "The same, in the third of the frames where it is least."],
  skate: ["Skate", "cm/s", "A toe's ground speed times 2 − 2^(h / 2.5 cm), while its height h is below 2.5 cm."],
  velocityError: [
    "Velocity error",
    "m/s",
    "Once a command has been held for 1.5 s. Capture: how far a performer wavers from a steady course.",
  ],
  facingError: ["Facing error", "°", "The same, for the heading."],
  response: [
    "Response",
    "s",
    "Until 70% of a change of velocity is made. Capture: from a stand, to 70% of the performer's speed.",
  ],
  bodyPop: [
    "Pops, body",
    "cm",
    "How far the hips or the head are from midway between two frames: the 99th percentile.",
  ],
  legPop: ["Pops, legs", "cm", "The same, for knees, ankles and toes."],
  playerSlide: [
    "Slide, in play",
    "cm/s",
    "Under a player's taps, reversals and stops, as are those below. At 0.2 to 1.7 m/s.",
  ],
  badStances: [
    "Bad stances",
    "%",
    "Stops and turns that end with feet crossed, apart, turned, not flat or not under the hips. Capture: of its still frames.",
  ],
  legsInside: ["Legs inside", "%", "Frames in which the two legs' bones are within 5 cm, from the knees down."],
  sidestepWidth: [
    "Sidestep width",
    "cm",
    "From ankle to ankle across the pelvis, in sideways travel: the 95th percentile.",
  ],
  swivel: ["Swivel", "%", "The share of the feet's turning on the spot that is done flat on the floor."],
};

const STYLE = `body { max-width: 70em; margin: 2em auto; padding: 0 1em; font: 15px/1.5 system-ui, sans-serif; color: #181c25 }
table { border-collapse: collapse } td, th { padding: .35em .9em; border-bottom: 1px solid #dde1e8; text-align: left }
.number { text-align: right; white-space: nowrap } .lacking { background: #ffe3d1 } small { color: #5a6375 }
img { width: 100% } figure { margin: 1em 0 }`;

export function formatFigure(value: number | null | undefined): string {
  return typeof value === "number" ? value.toFixed(2) : "–";
}

function coverageTable(cells: readonly CoverageCell[]): string {
  const speeds = [...new Set(cells.map(({ speed }) => speed))].map((name) =>
    cells.filter(({ speed }) => speed === name),
  );
  const cell = ({ seconds, velocityError, isLacking }: CoverageCell): string =>
    `<td${isLacking ? ' class="lacking"' : ""}>${seconds ?? "–"} s${isLacking ? ", lacking" : ""}<br><small>off by ${formatFigure(velocityError)} m/s</small>`;
  const rows = speeds.map(
    (row) => `<tr><th>${row[0].speed}<br><small>${row[0].tried} m/s</small>${row.map(cell).join("")}`,
  );
  return `<h2>Speeds and directions</h2>
<p>The seconds of capture that go each way, relative to where the performer faces, and how far off the model is when asked to.
<table><tr><td>${speeds[0].map(({ direction }) => `<th>${direction}`).join("")}\n${rows.join("\n")}</table>`;
}

function stylesTable(styles: Evaluation["styles"]): string {
  const rows = styles.map(({ style, gaits, capture }) => {
    const cells = gaits.map(({ apart, shows }) => `<td class="number${shows ? "" : " lacking"}">${apart ?? "–"}`);
    return `<tr><th>${htmlEscape(style)}${cells.join("")}<td class="number">${capture ?? "–"}`;
  });
  return `<h2>Styles</h2>
<p>How many cm the head, elbows and hands, and their swing, are from the default style's. Below 4, a style does not show.
<table><tr><td>${styles[0].gaits.map(({ gait }) => `<th>${gait}`).join("")}<th>capture, walking\n${rows.join("\n")}</table>`;
}

/** One page that needs no other file. There is a filmstrip for each of the evaluation's segments, and then each action. */
export function writeReport(
  title: string,
  { figures, capture, coverage, styles, segments, actions }: Evaluation,
  filmstrips: readonly Uint8Array[],
): string {
  const rows = Object.entries(FIGURES).map(([key, [name, unit, meaning]]) => {
    const values = [figures, capture].map(
      (source) => `<td class="number">${formatFigure(source?.[key as keyof Figures])}`,
    );
    return `<tr><th>${name}${values.join("")}<td>${unit}<td><small>${meaning}</small>`;
  });
  const parts = [
    ...segments.map((segment) => segment.title),
    ...actions.map(({ name, bodyPop }) => `Action: ${name}. The body pops by at most ${formatFigure(bodyPop)} cm`),
  ];
  const pictures = parts.map((part, i) => {
    const source = `data:image/png;base64,${Buffer.from(filmstrips[i]).toString("base64")}`;
    return `<figure><figcaption>${htmlEscape(part)}</figcaption><img alt="${htmlEscape(part)}" src="${source}"></figure>`;
  });
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${htmlEscape(title)}</title>
<style>${STYLE}</style>
<h1>${htmlEscape(title)}</h1>
<p>Lower is better. All is measured at 30 frames a second, on legs of human length. The figures are those of its default style.${capture ? "" : " This model does not record its capture's figures."}
<table><tr><td><th class="number">Model<th class="number">Capture<td><td>
${rows.join("\n")}</table>
${coverage.length > 0 ? coverageTable(coverage) : ""}
${styles.length > 0 ? stylesTable(styles) : ""}
<h2>Filmstrips</h2>
<p>Each from the side, and below that from the front.
${pictures.join("\n")}
</html>
`;
}
