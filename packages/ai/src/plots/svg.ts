import { htmlEscape } from "escape-goat";

export const [WIDTH, HEIGHT] = [800, 480];

/** XML allows these nowhere, not even escaped. */
const NOT_IN_XML = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

export function label(text: string, x: number, y: number, anchor: "start" | "middle" | "end" = "start"): string {
  const content = htmlEscape(text.replace(NOT_IN_XML, " "));
  return `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" text-anchor="${anchor}">${content}</text>`;
}

export function svgDocument(title: string, elements: readonly string[]): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="13" fill="#333">`,
    '<rect width="100%" height="100%" fill="white"/>',
    label(title, WIDTH / 2, 22, "middle"),
    ...elements,
    "</svg>\n",
  ].join("\n");
}
