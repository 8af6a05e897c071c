import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isMannequinBlue } from "@ai4anim/e2e/drivers/picture";
import { findChromium, REPOSITORY } from "@ai4anim/testing";
import { expect, test } from "vitest";
import { readPackageJson } from "../../src/packages.js";
import { expectToShow, openSite, runLaunched } from "./examples.js";
import { readReadme } from "./readme.js";

const COMMAND = "node_modules/.bin/ai4anim";

/** Declares the tests that the command must pass however it was installed. They build on each other's files. */
export function testInstalledCommand(project) {
  const run = (line) => project.run(COMMAND, line.split(" "));
  const read = (path) => readFileSync(join(project.folder, path), "latin1");
  const withChromium = test.skipIf(!findChromium());

  test("it prints its version", async () => {
    expect((await run("--version")).stdout).toBe(`${readPackageJson(join(REPOSITORY, "apps/cli")).version}\n`);
  });

  test("its README's commands generate, inspect, convert and train", async () => {
    // Were the command missing, npx would look for that name on the registry.
    expect(project.has(".bin/ai4anim")).toBe(true);
    const { stdout, stderr } = await project.run("sh", ["-ec", readReadme("@ai4anim/cli").commands]);
    expect(stdout).toContain("LeftUpLeg");
    expect(read("converted/tour.glb")).toMatch(/^glTF/);
    expect(JSON.parse(read("my-model/model.json")).training.steps).toBe(50);
    expect(stderr.match(/training runs on onnxruntime-web/g)?.length ?? 0).toBe(
      project.has("onnxruntime-node") ? 0 : 1,
    );
  });

  test("evaluate measures the shipped model", async () => {
    const { figures, capture } = JSON.parse((await run("evaluate --json")).stdout);
    expect(figures.walkingSlide).toBeLessThan(capture.walkingSlide);
  });

  test("download finds the shipped manifest", async () => {
    // Our registry stands in for a mirror that has none of the files.
    const { stderr } = await run(`download --out capture --mirror ${project.registry}`).catch((error) => error);
    expect(stderr).toMatch(/Angry\.bvh: .*404/);
    expect(readdirSync(join(project.folder, "capture"))).toContain("dataset.json");
  });

  withChromium.for(["view converted/tour.glb", "play"])("%s shows a character", (line) =>
    runLaunched(project, [COMMAND, ...line.split(" "), "--quality", "low"], isMannequinBlue),
  );

  withChromium("play --static writes a site that shows a character", async () => {
    await run("play --static site --quality low");
    await expectToShow(await openSite(join(project.folder, "site")), isMannequinBlue);
  });
}
