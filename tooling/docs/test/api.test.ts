import { readFileSync } from "node:fs";
import { hasShared, sharedPath } from "@ai4anim/testing";
import { describe, expect, test } from "vitest";
import { compile } from "./compiler.js";
import { BLOCKS, pageAt } from "./pages.js";

const fileOf = ({ page, stem, extension }) => `${page.replace(/\W/g, "-")}-${stem}.${extension}`;
const api = compile({
  ...Object.fromEntries(BLOCKS.map((block) => [fileOf(block), block.code])),
  "wrong.js": 'import { Biped } from "@ai4anim/locomotion";\n(await Biped.load()).walk();',
});

for (const block of BLOCKS) test(`${block.title} type-checks`, () => expect(api.errorsIn(fileOf(block))).toEqual([]));

test("a wrong use of a package does not type-check", () => {
  expect(api.errorsIn("wrong.js")).toEqual([expect.stringMatching(/^line 2: .*'walk'/)]);
});

test("the exported names are those that were promised", async () => {
  // The namespaces of gl-matrix are not ours to promise.
  const isOurs = ({ declarations }) => !declarations[0].getSourceFile().fileName.includes("/node_modules/");
  const linesOf = (symbols, prefix = "") =>
    [...symbols.keys()].sort().flatMap((name) => {
      const symbol = symbols.get(name);
      if (api.isNamespace(symbol) && isOurs(symbol)) return linesOf(api.membersOf(symbol), `${name}.`);
      return `  ${prefix}${name}${api.isValue(symbol) ? "" : " (type)"}\n`;
    });
  const lists = api.entries.map((entry) => `${entry}\n${linesOf(api.exportsOf(entry)).join("")}`);
  await expect(lists.join("\n")).toMatchFileSnapshot("exports.txt");
});

describe("coming from ai4animationpy", () => {
  const tables = pageAt("docs/ai4animationpy.md").all("table");
  const namesIn = ({ tokens }) => tokens.filter(({ type }) => type === "codespan").map(({ text }) => text);

  test("each of our names is exported where the table says", () => {
    const { rows } = tables.find(({ header }) => header.at(-1).text.includes("@ai4anim/"));
    const missing = rows.flatMap(([, ours, places]) => {
      const exported = new Map(namesIn(places).flatMap((place) => [...api.exportsOf(`@ai4anim/${place}`)]));
      expect(namesIn(ours)).not.toEqual([]);
      return namesIn(ours).filter((name) => {
        const [owner, member] = name.split(".");
        return !exported.has(owner) || (member && !api.membersOf(exported.get(owner)).has(member));
      });
    });
    expect(missing).toEqual([]);
  });

  test.skipIf(!hasShared)("each of its names is in the description of its behaviour", () => {
    const words = new Set(readFileSync(sharedPath("reference/behaviour.md"), "utf8").match(/\w+/g));
    const theirs = tables.flatMap(({ rows }) => rows.flatMap(([cell]) => namesIn(cell)));
    expect(theirs.length).toBeGreaterThan(40);
    expect(theirs.filter((name) => !words.has(name))).toEqual([]);
  });
});
