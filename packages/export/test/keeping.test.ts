import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { convert } from "@ai4anim/export/node";
import { folderWith, walkerBvh } from "@ai4anim/testing";
import { expect, onTestFinished, test } from "vitest";

const walk = (seconds) => walkerBvh({ seconds });

test("convert replaces only what the same source gave and nobody has changed", async () => {
  const clips = Object.fromEntries(
    ["edited", "link", "mine", "other", "ours"].map((name) => [`a/${name}.bvh`, walk(1)]),
  );
  const folder = folderWith(onTestFinished, {
    ...clips,
    "b/other.bvh": walk(2),
    "out/mine.npz": "mine",
    target: "target",
  });
  const at = (name) => join(folder, name);
  const run = async (inputs, fps) => {
    const { converted } = await convert(inputs.map(at), { out: at("out"), workers: 1, fps });
    return converted.flatMap(({ warnings }) => warnings).map((line) => /kept as (.*)\./.exec(line)[1]);
  };
  symlinkSync(at("target"), at("out/link.npz"));
  expect(await run(["a/edited.bvh", "a/ours.bvh", "b/other.bvh"], 30)).toEqual([]);
  writeFileSync(at("out/edited.npz"), "edited");
  const others = readFileSync(at("out/other.npz"), "utf8");

  const kept = await run(["a"], 10);
  expect(kept).toEqual(["edited.npz.1", "link.npz.1", "mine.npz.1", "other.npz.1"]);
  expect(kept.map((name) => readFileSync(at(`out/${name}`), "utf8"))).toEqual(["edited", "target", "mine", others]);
  expect([readFileSync(at("target"), "utf8"), readdirSync(at("out")).length]).toEqual(["target", 10]);
});
