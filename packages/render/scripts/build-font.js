// Embeds the outlines of Inter in a module, so that text needs no font file and is the same on every back end.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const opentype = require("opentype.js");
const read = (path) => readFileSync(require.resolve(`@fontsource/inter/${path}`));

const UNITS_PER_EM = 1000;
/** Of each subset, the code points below this: the extended Latin one is mostly phonetic signs above it. */
const SUBSETS = { latin: 0xffff, "latin-ext": 0x220, vietnamese: 0xffff, cyrillic: 0xffff, greek: 0xffff };

const glyphs = {};
for (const [subset, limit] of Object.entries(SUBSETS)) {
  const font = opentype.parse(new Uint8Array(read(`files/inter-${subset}-500-normal.woff`)).buffer);
  for (const code of Object.keys(font.tables.cmap.glyphIndexMap).map(Number)) {
    if (code < 32 || code >= limit) continue;
    const character = String.fromCodePoint(code);
    const glyph = font.charToGlyph(character);
    const steps = glyph.getPath(0, 0, UNITS_PER_EM).commands.map(({ type, x1, y1, x, y }, i, all) => {
      const numbers = [x1, y1, x, y].filter((value) => value !== undefined);
      const goesNowhere = type === "L" && x === all[i - 1].x && y === all[i - 1].y;
      return type === "Z" || goesNowhere ? "" : type + numbers.map(Math.round).join(" ");
    });
    glyphs[character] = Math.round((glyph.advanceWidth * UNITS_PER_EM) / font.unitsPerEm) + steps.join("");
  }
}
const notice = `/*! The outlines are those of the font Inter.\n${read("LICENSE")}*/`;
writeFileSync(
  new URL("../generated/font.js", import.meta.url),
  `${notice}\nexport default ${JSON.stringify(glyphs)};\n`,
);
