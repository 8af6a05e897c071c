import { afterAll, beforeAll } from "vitest";
import { testInstalledCommand } from "./support/command.js";
import { createProject } from "./support/project.js";
import { readReadme } from "./support/readme.js";

const project = createProject(afterAll);

beforeAll(() => project.install(readReadme("@ai4anim/cli").installs));

testInstalledCommand(project);
