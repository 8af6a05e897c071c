import { execFile } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { Motion } from "@ai4anim/animation";
import { writeGlb } from "@ai4anim/export";
import { createBipedSkeleton } from "@ai4anim/retarget";
import { findChromium, temporaryFolder } from "@ai4anim/testing";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { drawOnlyWhenSeen, dropOn, openTab } from "./drivers/browser.js";
import { CLI } from "./drivers/command.js";
import { eventually } from "./drivers/index.js";
import { isMannequinBlue, readPicture } from "./drivers/picture.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const site = temporaryFolder(afterAll);
const requested = [];
/** Answers for a file in the host's place, by its path. */
let faults = {};
const host = createServer(({ url }, response) => {
  const path = url.replace(/^\/games\/biped\/|\?.*/g, "");
  requested.push(path);
  response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
  if (faults[path]) faults[path](response, readFileSync(join(site, path)));
  else response.end(readFileSync(join(site, path)));
});

describe.skipIf(!findChromium())("the static demo, in a sub-folder of a plain host, on a phone", () => {
  let [browser, page, errors, address, session] = [];
  const evaluate = (task, value) => page.evaluate(`(${task})(ai4anim, ${JSON.stringify(value)})`);
  const locate = async (widget) => {
    await eventually(() => evaluate(({ renderer }, name) => renderer.locate(name), widget)).toBeDefined();
    const [x, y] = await evaluate(({ renderer }, name) => renderer.locate(name), widget);
    return { x, y };
  };
  const touch = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  const hero = () =>
    evaluate(({ engine }) => {
      const { root } = engine.scene.find("Demo").components[0].driver.biped;
      return { speed: Math.hypot(root.velocity[0], root.velocity[2]) };
    });
  const picture = async () => {
    const png = await evaluate(async ({ renderer }) =>
      Array.from(await renderer.screenshot(), (byte) => String.fromCharCode(byte)).join(""),
    );
    return readPicture(Buffer.from(png, "latin1"));
  };

  beforeAll(async () => {
    await promisify(execFile)(process.execPath, [CLI, "play", "--static", site, "--quality", "low"]);
    await once(host.listen(0, "127.0.0.1"), "listening");
    address = `http://127.0.0.1:${host.address().port}/games/biped/index.html`;
    ({ browser, page, errors } = await openTab({ size: { width: 390, height: 720 }, isPhone: true }));
    session = await page.context().newCDPSession(page);
  });
  afterEach(() => {
    faults = {};
  });
  afterAll(() => browser.close().then(() => void host.close()));

  test("shows the bytes that have arrived, and its first load is at most 2 MB gzipped", async () => {
    let finish = () => {};
    faults["resources/network.onnx"] = (response, bytes) => {
      response.write(bytes.subarray(0, bytes.length / 2));
      finish = () => response.end(bytes.subarray(bytes.length / 2));
    };
    await page.goto(address, { waitUntil: "commit" });
    const rest = readFileSync(join(site, "resources/network.onnx")).length / 2;
    await eventually(() => page.$eval("progress", ({ max, value }) => max - value)).toBeCloseTo(rest, -1);
    expect(await page.innerText("main")).toMatch(/Loading…\s+\d\.\d\d of \d\.\d\d MB/);
    finish();
    await page.waitForFunction(() => globalThis.ai4anim);
    await evaluate(drawOnlyWhenSeen);
    await locate("touch/stick");
    const files = requested.map((path) => readFileSync(join(site, path)));
    const bytes = files.reduce((total, file) => total + gzipSync(file).length, 0);
    console.log(`The demo's first load is ${Math.round(bytes / 1000)} KB gzipped.`);
    expect(bytes).toBeLessThan(2e6);
    expect(files.flatMap((file) => file.toString("latin1").match(/PreRotation|KHR_draco/) ?? [])).toEqual([]);
    expect(requested.filter((path) => /wasm|models\//.test(path))).toEqual([]);
    expect(readFileSync(join(site, "resources/credits.txt"), "utf8")).toContain("ACCAD");
  });

  test("walks, runs and jumps by touch", async () => {
    const [stick, run] = [await locate("touch/stick"), await locate("touch/Run")];
    // Towards the camera, where the floor is level.
    const pushed = { x: stick.x, y: stick.y + 70 };
    await touch("touchStart", stick);
    await touch("touchMove", pushed);
    await eventually(async () => (await hero()).speed).toBeGreaterThan(1);
    await touch("touchStart", pushed, run);
    await eventually(async () => (await hero()).speed).toBeGreaterThan(2.6);
    await evaluate(({ engine }) => {
      engine.scene.find("Demo").components[0].driver.biped.onLand = (speed) =>
        Object.assign(engine, { landing: speed });
    });
    await touch("touchStart", pushed, run, await locate("touch/Jump"));
    await eventually(() => evaluate(({ engine }) => engine.landing)).toBeGreaterThan(1);
    await touch("touchEnd");
    await eventually(async () => (await hero()).speed).toBeLessThan(0.1);
  });

  test("takes a character that is dropped on it, and fetches the importer only then", async () => {
    const path = join(temporaryFolder(onTestFinished), "hero.glb");
    const skeleton = createBipedSkeleton();
    writeFileSync(path, await writeGlb(new Motion({ name: "rest", framerate: 30, ...skeleton, ...skeleton.rest })));
    const before = requested.length;
    await dropOn(page, [path]);
    await eventually(() =>
      evaluate(({ engine }) => engine.scene.entities.some(({ name }) => name === "Character")),
    ).toBe(true);
    expect(requested.length).toBeGreaterThan(before);
  });

  test("zooms by a pinch", async () => {
    const distance = () => evaluate(({ renderer }) => renderer.camera.distance);
    const before = await distance();
    await touch("touchStart", { x: 100, y: 300 }, { x: 300, y: 300 });
    await touch("touchMove", { x: 120, y: 300 }, { x: 280, y: 300 });
    await touch("touchEnd");
    await eventually(distance).toBeCloseTo(1.25 * before, 1);
  });

  test("raises a keyboard for a text field", async () => {
    await evaluate(({ engine }) => {
      engine.typed = "";
      engine.program.gui = (gui) => Object.assign(engine, { typed: gui.textField("Name", engine.typed) });
    });
    onTestFinished(() => evaluate(({ engine }) => void delete engine.program.gui));
    await locate("/Name");
    await page.touchscreen.tap(...Object.values(await locate("/Name")));
    await eventually(() => page.evaluate(() => document.activeElement.tagName)).toBe("INPUT");
    await session.send("Input.imeSetComposition", { text: "wlk", selectionStart: 3, selectionEnd: 3 });
    await page.keyboard.insertText("walk");
    await page.keyboard.press("Enter");
    await eventually(() => page.evaluate(() => document.activeElement.tagName)).toBe("CANVAS");
    expect(await evaluate(({ engine }) => engine.typed)).toBe("walk");
  });

  test("outlives the loss of its WebGL context", async () => {
    await page.evaluate(() => {
      globalThis.losing = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
      losing.loseContext();
    });
    await eventually(() => page.textContent("output")).toMatch(/GPU/);
    await page.evaluate(() => losing.restoreContext());
    await eventually(() => page.textContent("output")).toBe("");
    const { count } = await picture();
    expect([count(isMannequinBlue) > 3000, count((color) => Math.max(...color) < 70) > 5000]).toEqual([true, true]);
    expect(errors).toEqual([]);
  });

  const missing = (response) => response.writeHead(404).end();
  const fallsBack = (response) => response.setHeader("Content-Type", "text/html").end("<!doctype html>");
  const cutShort = (response, bytes) => response.end(bytes.subarray(0, bytes.length / 2));

  test("names a .wasm file that a library could not get", async () => {
    const path = readdirSync(site).find((name) => name.endsWith(".wasm"));
    faults[path] = missing;
    await page.evaluate((name) => fetch(name).then((response) => response.text()), path);
    await eventually(() => evaluate(({ renderer }) => renderer.messages.shown.at(-1)?.text)).toContain(
      `${path} is missing`,
    );
  });

  test.for([
    ["main.js", missing, /^main\.js is missing.*404.*Upload/],
    ["main.js", cutShort, /^main\.js is damaged.*Upload/],
    ["launch.json", fallsBack, /^launch\.json is missing: the server sent a web page/],
    ["resources/model.json", fallsBack, /^resources\/model\.json is missing: the server sent a web page/],
    ["resources/network.onnx", cutShort, /network\.onnx: it has \d+ bytes/],
  ])("names %s where it is missing or wrong (%#)", async ([path, fault, message]) => {
    faults[path] = fault;
    await page.goto(address);
    await eventually(() => page.textContent("output")).toMatch(message);
  });
});
