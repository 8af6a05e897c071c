import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { openTab } from "@ai4anim/e2e/drivers/browser";
import { CLI } from "@ai4anim/e2e/drivers/command";
import { isMannequinBlue } from "@ai4anim/e2e/drivers/picture";
import { findChromium, REPOSITORY } from "@ai4anim/testing";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { expectToShow, openSite } from "./support/examples.js";
import { createProject, USER_ENV } from "./support/project.js";
import { readReadme } from "./support/readme.js";

const manual = readFileSync(join(REPOSITORY, "docs/engines.md"), "utf8");
/** By the file name in each block's first line. */
const recipes = Object.fromEntries(
  [...manual.matchAll(/```\w+\n(?:\/\/|<!--) ([\w.]+).*?\n(.*?)```/gs)].map(([, name, code]) => [name, code]),
);
const example = readReadme("@ai4anim/three").files["example.js"];
const HEAD = '<!doctype html><link rel="icon" href="data:,"><body>';
const pageOf = (script) => `${HEAD}<script type="module" src="${script}"></script>`;

const project = createProject(afterAll, {
  "example.js": example,
  "rapier.js": recipes["rapier.js"],
  "index.html": HEAD + recipes["plain.html"],
  "vite/index.html": pageOf("example.js"),
  "vite/example.js": example,
  "babylon/index.html": pageOf("babylon.js"),
  "babylon/babylon.js": recipes["babylon.js"],
  "src/index.js": example,
  "dist/index.html": `${HEAD}<script src="main.js"></script>`,
  "app/scene.jsx": recipes["scene.jsx"],
  "app/layout.jsx": `export const metadata = { icons: "data:," };
    export default ({ children }) => <html lang="en"><body>{children}</body></html>;`,
  "app/page.jsx": `import { Biped } from "@ai4anim/locomotion";
    import Scene from "./scene.jsx";
    export default async () => <main title={(await Biped.load()).styles[0]}><Scene /></main>;`,
  "still.json": { fps: 1, segments: [{ seconds: 1, velocity: [0, 0] }] },
});
const inProject = (path) => join(project.folder, path);
const run = (line) => project.run("npx", ["--no", "--", ...line.split(" ")]);

/** Starts a server that prints its address, and opens that. */
async function openServed(line) {
  const [command, ...words] = line.split(" ");
  const options = { cwd: project.folder, env: USER_ENV, extendEnv: false, reject: false };
  const server = execa(inProject(`node_modules/.bin/${command}`), words, options);
  onTestFinished(() => void server.kill());
  let output = "";
  server.stdout.on("data", (text) => {
    output += stripVTControlCharacters(`${text}`);
  });
  const address = () => /http:\/\/127\.0\.0\.1:\d+/.exec(output)?.[0];
  await expect.poll(address, { timeout: 90_000 }).toBeDefined();
  const tab = await openTab({ size: { width: 400, height: 240 } });
  await tab.page.goto(address(), { timeout: 180_000 });
  return tab;
}

beforeAll(async () => {
  // The oldest three.js that we allow, and the last Vite that prepares dependencies with esbuild.
  const others = "three@0.160 vite@7 webpack webpack-cli next react react-dom @react-three/fiber";
  const engines = "@babylonjs/core @babylonjs/loaders @dimforge/rapier3d-compat";
  await project.install(`--ignore-scripts @ai4anim/three ${others} ${engines}`.split(" "));
  execFileSync(process.execPath, [CLI, "generate", "--script", "still.json", "--out", "hero.glb"], {
    cwd: project.folder,
  });
  for (const folder of ["dist", "public", "vite/public", "babylon/public"])
    cpSync(inProject("hero.glb"), inProject(`${folder}/hero.glb`));
});

test("Rapier leads a character up stairs", async () => {
  const { stdout } = await project.run("node", ["rapier.js"]);
  expect(stdout).toBe(`${/\/\/ → (.*)/.exec(recipes["rapier.js"])[1]}\n`);
});

describe.skipIf(!findChromium())("a character shows", () => {
  test("from a plain script, where the other packages load too", async () => {
    const tab = await openSite(project.folder);
    const walk = `Promise.all([["controller", "Controller"], ["locomotion", "Biped"]].map(async ([name, maker]) => {
      const all = await import("./node_modules/@ai4anim/" + name + "/standalone/index.js");
      const hero = await all[maker].load(all.DEFAULT_MODEL_URL);
      for (let frame = 0; frame < 120; frame++) hero.step(1 / 60, { velocity: [0, 1.2] });
      return Math.round(hero.root.position[2]);
    }))`;
    expect(await tab.page.evaluate(walk)).toEqual([2, 2]);
    await expectToShow(tab, isMannequinBlue);
  });

  test("under Vite's dev server", async () => {
    await expectToShow(await openServed("vite vite --host 127.0.0.1"), isMannequinBlue);
  });

  test("under webpack", async () => {
    await run("webpack --mode development");
    await expectToShow(await openSite(inProject("dist")), isMannequinBlue);
  });

  test("in React Three Fiber under Next.js, whose server loads the model too", async () => {
    await run("next build");
    const tab = await openServed("next start --hostname 127.0.0.1 --port 0");
    expect(await tab.page.getAttribute("main", "title")).toMatch(/\w/);
    await expectToShow(tab, isMannequinBlue);
  });

  test("in Babylon.js, built by Vite", async () => {
    await run("vite build babylon");
    await expectToShow(await openSite(inProject("babylon/dist")), isMannequinBlue);
  });
});
