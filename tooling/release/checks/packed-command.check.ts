import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { testInstalledCommand } from "./support/command.js";
import { createProject } from "./support/project.js";
import { readReadme } from "./support/readme.js";
import { findTypeErrors } from "./support/type-check.js";

const project = createProject(afterAll, {
  "entries.js": 'import "@ai4anim/ai/train";\nimport "@ai4anim/locomotion/train";',
});

beforeAll(() => project.install(readReadme("@ai4anim/cli").installs));

testInstalledCommand(project);

test("the training entries' types pass the compiler, here where TensorFlow.js is installed", () => {
  expect(findTypeErrors([join(project.folder, "entries.js")])).toBe("");
});
