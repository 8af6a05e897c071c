import { join } from "node:path";
import { convert } from "@ai4anim/export/node";
import { folderWith, walkerBvh } from "@ai4anim/testing";
import { expect, onTestFinished, test, vi } from "vitest";

vi.mock("node:module", () => ({ createRequire: () => ({ resolve: () => "/gone-worker.js" }) }));

test("a worker that cannot load fails each input, with the cause", async () => {
  const clips = ["a", "b", "c", "d", "e"].map((name) => [`in/${name}.bvh`, walkerBvh({ seconds: 1 })]);
  const folder = folderWith(onTestFinished, Object.fromEntries(clips));
  const { converted, failures } = await convert([join(folder, "in")], { out: join(folder, "out"), workers: 2 });
  expect(converted).toEqual([]);
  expect(failures.map(({ message }) => message)).toEqual(
    clips.map(() => expect.stringMatching(/\.bvh: .*gone-worker/)),
  );
});
