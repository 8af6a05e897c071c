import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { writeStaticSite } from "@ai4anim/launcher/node";
import { folderWith } from "@ai4anim/testing";
import { expect, onTestFinished, test } from "vitest";

test("a site keeps the user's own page, and stops publishing what it no longer has", async () => {
  const folder = folderWith(onTestFinished, { "app.js": "export default () => ({});", "site/index.html": "mine" });
  const [site, module] = [join(folder, "site"), pathToFileURL(join(folder, "app.js"))];
  const warnings = [];
  for (const names of [["model", "character"], ["model"]]) {
    const resources = new Map(names.map((name) => [name, () => Buffer.from(name)]));
    await writeStaticSite({ title: `${names}`, module, resources }, site, { warn: (line) => warnings.push(line) });
  }
  expect(warnings).toEqual([expect.stringMatching(/kept as index.html.1/)]);
  expect([readFileSync(join(site, "index.html.1"), "utf8"), readdirSync(join(site, "resources"))]).toEqual([
    "mine",
    ["model"],
  ]);
});
