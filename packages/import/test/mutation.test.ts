import { readFileSync } from "node:fs";
import { ImportError, importFile } from "@ai4anim/import";
import { Random } from "@ai4anim/math";
import { casePath, hasShared, mutate, sharedPath } from "@ai4anim/testing";
import { expect, test } from "vitest";
import { toBinaryFbx } from "./encodings.js";
import { AMC, ASF, OLD_FBX, withSkeleton } from "./samples.js";

const ROUNDS = Number(process.env.MUTATION_ROUNDS ?? 400);
const BINARY = [
  "maya_interpolation_modes_6100_binary.fbx",
  "blender_293_half_skinned_7400_binary.fbx",
  "maya_anim_layers_7500_binary.fbx",
];
const SAMPLES = [
  ["old.fbx", Buffer.from(OLD_FBX)],
  ["7.amc", Buffer.from(AMC)],
  ["7.asf", Buffer.from(ASF)],
  ...["mixed_channel_counts.bvh", "loose_layout.bvh", "takes_on_one_timeline.fbx", "scaled_armature.gltf"].map(
    (name) => [name, readFileSync(casePath(name))],
  ),
  ...[7400, 7500].map((version) => [
    `binary-${version}.fbx`,
    toBinaryFbx(readFileSync(casePath("curves_per_axis.fbx"), "utf8"), { version, compress: version === 7500 }),
  ]),
];
const TITLE = "any damage to %s ends in finite poses or an import error";

test.each(SAMPLES)(TITLE, expectSoundOutcomes);
test.skipIf(!hasShared).each(BINARY)(`${TITLE} (needs the shared data)`, (name) =>
  expectSoundOutcomes(name, readFileSync(sharedPath("formats/fbx", name))),
);

async function expectSoundOutcomes(name, original) {
  const random = new Random(1);
  const outcomes = new Set();
  // Low, so that a damaged take length is refused and not sampled for seconds.
  const limits = { poses: 20_000 };
  for (let round = 0; round < ROUNDS; round++) {
    const damaged = mutate(original, random);
    const [bytes, options] =
      name === "7.asf"
        ? [Buffer.from(AMC), { fileName: "7.amc", siblings: withSkeleton(damaged) }]
        : [damaged, { fileName: name, siblings: withSkeleton() }];
    const file = await importFile(bytes, { ...options, limits }).catch((error) => {
      expect(error, `round ${round}`).toBeInstanceOf(ImportError);
    });
    outcomes.add(file ? "read" : "refused");
    for (const { positions, rotations, fps = 1 } of file ? [file.rest, ...file.clips] : []) {
      expect(
        positions.every(Number.isFinite) && rotations.every(Number.isFinite) && fps > 0 && Number.isFinite(fps),
        `round ${round}`,
      ).toBe(true);
    }
  }
  expect(outcomes).toEqual(new Set(["read", "refused"]));
}
