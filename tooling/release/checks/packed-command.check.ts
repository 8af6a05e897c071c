import { join } from "node:path";
import { isMannequinBlue } from "@ai4anim/e2e/drivers/picture";
import { findChromium } from "@ai4anim/testing";
import { afterAll, beforeAll, expect, test } from "vitest";
import { testInstalledCommand } from "./support/command.js";
import { expectToShow, openSite } from "./support/examples.js";
import { createProject } from "./support/project.js";
import { readReadme } from "./support/readme.js";
import { findTypeErrors } from "./support/type-check.js";

const project = createProject(afterAll, {
  "entries.js": 'import "@ai4anim/ai/train";\nimport "@ai4anim/locomotion/train";',
});

beforeAll(() => project.install(readReadme("@ai4anim/cli").installs));

// The checks of the viewer's and the demo's own packages show those, from the same layout of files.
testInstalledCommand(project, []);

test.skipIf(!findChromium())("play --static writes a site that shows a character", async () => {
  await project.run("node_modules/.bin/ai4anim", ["play", "--static", "site", "--quality", "low"]);
  await expectToShow(await openSite(join(project.folder, "site")), isMannequinBlue);
});

test("the training entries' types pass the compiler, here where TensorFlow.js is installed", () => {
  expect(findTypeErrors([join(project.folder, "entries.js")])).toBe("");
});
