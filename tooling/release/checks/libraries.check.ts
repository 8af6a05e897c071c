import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI } from "@ai4anim/e2e/drivers/command";
import { isMannequinBlue } from "@ai4anim/e2e/drivers/picture";
import { canOpenWindows, findChromium, folderWith, REPOSITORY, walkerBvh } from "@ai4anim/testing";
import { afterAll, describe, expect, test } from "vitest";
import { publishedPackages } from "../src/packages.js";
import { runInNode, runInPage, runInWindow, runLaunched } from "./support/examples.js";
import { createProject } from "./support/project.js";
import { readReadme } from "./support/readme.js";
import { findTypeErrors } from "./support/type-check.js";

const [hasChromium, hasWindows] = [Boolean(findChromium()), canOpenWindows()];
const isRed = ([red, green]) => red > green + 60;
const isPanel = (color) => Math.max(...color) < 70 && Math.min(...color) > 10;
const inPage = (isOwnColor) => ({ canRun: hasChromium, run: (...given) => runInPage(...given, isOwnColor) });
const launched = (isOwnColor) => ({
  canRun: hasChromium,
  run: (project) => runLaunched(project, ["example.js"], isOwnColor),
});

/** The examples that do not simply run in Node and print. */
const SHOWN = {
  three: inPage(isMannequinBlue),
  render: inPage(isPanel),
  "render-web": inPage(isRed),
  "render-raylib": { canRun: hasWindows, run: runInWindow },
  launcher: launched(isPanel),
  viewer: launched(isMannequinBlue),
  biped: launched(isMannequinBlue),
};

const small = ["installs under 5 MB", (project) => expect(project.megabytes()).toBeLessThan(5)];
const without = (pattern) => (project) =>
  expect(project.installedFiles().filter((file) => pattern.test(file))).toEqual([]);
const PROMISES = {
  math: small,
  ik: small,
  animation: ["brings no native code", without(/\.(node|dll|dylib|exe|so[.\d]*)$|binding\.gyp$/)],
  controller: [
    "installs under 10 MB, with no install script",
    (project) => {
      expect(project.megabytes()).toBeLessThan(10);
      expect(readFileSync(join(project.folder, "package-lock.json"), "utf8")).not.toContain("hasInstallScript");
    },
  ],
  locomotion: ["brings no TensorFlow.js and no renderer", without(/^@tensorflow|^onnxruntime-node|^@ai4anim.render/)],
};

/** Stand-ins for the reader's own files. */
const inputs = {
  "walk.bvh": walkerBvh().replaceAll("mixamorig:", ""),
  "network.onnx": readFileSync(join(REPOSITORY, "packages/controller/models/biped/network.onnx")),
};

const cwd = folderWith(afterAll, { "still.json": { fps: 1, segments: [{ seconds: 1, velocity: [0, 0] }] } });
execFileSync(process.execPath, [CLI, "generate", "--script", "still.json", "--out", "hero.glb"], { cwd });
inputs["hero.glb"] = readFileSync(join(cwd, "hero.glb"));

for (const { manifest } of publishedPackages().filter(({ manifest }) => !manifest.bin)) {
  const { name } = manifest;
  const shortName = name.replace("@ai4anim/", "");
  const readme = readReadme(name);
  const entries = Object.keys(manifest.exports)
    .filter((path) => path !== "./package.json")
    .map((path) => name + path.slice(1));
  // Where raylib's download fails, its script spends half a minute on a build. The command's checks run that script.
  const flags = shortName === "render-raylib" && hasWindows && !process.env.AI4ANIM_RAYLIB ? [] : ["--ignore-scripts"];

  describe(name, () => {
    const project = createProject(afterAll, { ...inputs, ...readme.files });

    test("installs alone, and each entry loads", async ({ annotate }) => {
      await project.install([...flags, name]);
      await annotate(`${project.megabytes().toFixed(1)} MB`);
      // The training entries need an optional peer, and must say which.
      const code = `for (const entry of process.argv.slice(1)) console.log(await import(entry).then(() => "loads", String))`;
      const { stdout } = await project.run("node", ["--input-type=module", "-e", code, ...entries]);
      expect(stdout.trimEnd().split("\n")).toEqual(
        entries.map((entry) =>
          entry.endsWith("/train") ? expect.stringContaining("npm install @tensorflow/tfjs") : "loads",
        ),
      );
    });

    if (shortName in PROMISES) test(PROMISES[shortName][0], () => PROMISES[shortName][1](project));

    const { canRun = true, run = runInNode } = SHOWN[shortName] ?? {};
    test("its README's example and its types pass the compiler", async () => {
      const others = [...readme.installs, ...(shortName === "three" ? ["@types/three"] : [])];
      const missing = others.filter((other) => !project.has(other));
      if (missing.length > 0) await project.install([...flags, ...missing]);
      // The training entries' types lead to TensorFlow.js, which is not installed.
      const typed = entries.filter((entry) => !entry.endsWith("/train"));
      writeFileSync(join(project.folder, "entries.js"), typed.map((entry) => `export {} from "${entry}";`).join("\n"));
      expect(
        findTypeErrors([...Object.keys(readme.files), "entries.js"].map((file) => join(project.folder, file))),
      ).toBe("");
    });

    test.skipIf(!canRun)("its README's example runs", () => run(project, readme));
  });
}
