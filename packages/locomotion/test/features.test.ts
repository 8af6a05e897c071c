import { cpSync } from "node:fs";
import { join } from "node:path";
import { Motion } from "@ai4anim/animation";
import { Controller } from "@ai4anim/controller";
import { Biped } from "@ai4anim/locomotion";
import { surveyCapture, trainController } from "@ai4anim/locomotion/train";
import { indices, wrapAngle } from "@ai4anim/math";
import { expectClose, folderWith, hasShared, sharedPath, temporaryFolder, walkerBvh } from "@ai4anim/testing";
import { expect, onTestFinished, test } from "vitest";
import { ClipMoment } from "../src/train/clip-moment.js";
import { TrackedClip } from "../src/train/tracked-clip.js";
import { unvaried, VariationReader } from "../src/train/variation.js";

test.for([30, 60])(
  "the features of a clip at %i fps in training are those of the same poses in playback",
  async (framerate) => {
    const biped = await Biped.load(undefined, { position: [3, -2], yaw: 2 });
    const { model, locomotion, orders } = biped.simulation;
    const { features } = model;
    const [positions, rotations, seen] = [[], [], []];
    for (const _ of indices(6 * framerate)) {
      biped.step(1 / framerate, { velocity: [1.3 * Math.sin(2), 1.3 * Math.cos(2)] });
      positions.push(...biped.pose.positions);
      rotations.push(...biped.pose.rotations);
      seen.push(features.input.unpack(locomotion.describe(orders).slice()));
    }
    const body = { skeleton: biped.skeleton, anatomy: biped.anatomy };
    const frames = { positions: Float32Array.from(positions), rotations: Float32Array.from(rotations) };
    const motion = new Motion({ name: "played", framerate, ...biped.skeleton, ...frames });
    const clip = new TrackedClip({ source: "played", motion, style: 0, weight: 1 }, body.anatomy);
    const moment = new ClipMoment(features, new VariationReader(body), body);
    // A clip's root and contacts are found from its poses, so they are near the controller's own and not the same.
    const tolerances = {
      soles: 0.04,
      soleVelocities: 0.2,
      pathPositions: 0.06,
      pathDirections: 0.06,
      pathVelocities: 0.15,
      style: 0,
    };
    for (let frame = 3 * framerate; frame < 4.5 * framerate; frame++) {
      moment.moveTo(unvaried(clip, frame / framerate), 0);
      const trained = features.input.unpack(features.describeClip(moment.history, moment));
      expect(Object.keys(trained).sort()).toEqual([...Object.keys(tolerances), "phases"].sort());
      for (const [name, tolerance] of Object.entries(tolerances))
        expectClose(trained[name], seen[frame][name], tolerance + 1e-6);
      const phaseOf = ({ phases }) => Math.atan2(phases[0], phases[1]);
      expect(Math.abs(wrapAngle(phaseOf(trained) - phaseOf(seen[frame]))) / (2 * Math.PI)).toBeLessThan(0.08);
    }
  },
);

test("an observation, a control and a target of the user's own are trained, and reach a layer of theirs", async () => {
  const heights = [];
  const isAlarmed = ({ name }) => name.includes("alarmed");
  const features = [
    {
      kind: "observation",
      name: "hipHeight",
      shape: [1],
      observe(out, { now }) {
        out[0] = now.pose.positions[1];
        heights.push(out[0]);
      },
    },
    {
      kind: "control",
      name: "alarm",
      shape: [1],
      fromClip: (out, future) => out.fill(Number(isAlarmed(future))),
      fromCommand: (out, _intent, _context, command) => out.fill(command.signals?.alarm ?? 0),
    },
    {
      kind: "target",
      name: "pulse",
      shape: [1],
      weight: 300,
      fromClip: (out, frame) => out.fill(isAlarmed(frame) ? 120 : 60),
    },
  ];
  const folder = folderWith(onTestFinished, {
    "clips/calm.bvh": walkerBvh(),
    "clips/alarmed.bvh": walkerBvh({ seconds: 4 }),
  });
  const out = join(folder, "model");
  await trainController(await surveyCapture(join(folder, "clips")), { out, steps: 60, features, threads: 1 });
  await expect(Controller.load(out)).rejects.toThrow(/model.json: it uses the feature "hipHeight".*option "features"/);

  const hero = await Controller.load(out, { features });
  const pulses = [];
  hero.layers.push({ name: "heart", apply: ({ predicted }) => pulses.push(predicted.pulse[0]) });
  heights.length = 0;
  const [calm, alarmed] = [0, 1].map((alarm) => {
    hero.step(1, { velocity: [0, 1], signals: { alarm } });
    return pulses.at(-1);
  });
  expect(alarmed - calm).toBeGreaterThan(30);
  expect(heights.length).toBe(20);
});

const released = (name) => sharedPath(`released/59d1190/${name}`);

test.skipIf(!hasShared)("a version 1 model walks, stops and keeps its styles", async () => {
  const hero = await Controller.load(released("model"));
  expect(hero.styles).toEqual(["neutral", "angry", "elated", "rushed", "skipping"]);
  let steps = 0;
  hero.onFootstep = () => steps++;
  for (const _ of indices(6)) hero.step(1, { velocity: [0, 1.3], style: "elated" });
  for (const _ of indices(2)) hero.step(1);
  expectClose([hero.root.position[2] / 6, hero.root.velocity[2]], [1.3, 0], 0.05);
  expect(steps).toBeGreaterThan(8);
});

test.skipIf(!hasShared)("a version 1 model keeps its feet under it in a sidestep", async () => {
  const hero = await Controller.load(released("model"));
  const feet = ["LeftFoot", "RightFoot"].map((name) => hero.skeleton.hierarchy.names.indexOf(name));
  for (const x of [0.8, -0.8]) {
    const lags = indices(240).map(() => {
      hero.step(1 / 60, { velocity: [x, 0], facing: [0, 1] });
      const { positions } = hero.pose;
      return positions[0] - (positions[3 * feet[0]] + positions[3 * feet[1]]) / 2;
    });
    expect(Math.abs(lags.slice(60).reduce((sum, lag) => sum + lag) / 180)).toBeLessThan(0.15);
  }
});

test.skipIf(!hasShared)(
  "a version 1 checkpoint is resumed where it stopped, and only with its own settings",
  async () => {
    const out = temporaryFolder(onTestFinished);
    cpSync(released("interrupted"), out, { recursive: true });
    const survey = await surveyCapture(released("clips"));
    const options = { out, resume: true, threads: 1, onWarning: () => {} };
    await expect(trainController(survey, { ...options, steps: 300 })).rejects.toThrow(/another run/);
    const stop = new AbortController();
    const seen = [];
    const onProgress = ({ step }) => seen.push(step) === 2 && stop.abort();
    await expect(trainController(survey, { ...options, steps: 200, signal: stop.signal, onProgress })).rejects.toThrow(
      /aborted/,
    );
    expect(seen[0]).toBeGreaterThan(1);
  },
);
