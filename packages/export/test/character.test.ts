import { copyFileSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { bodyFromImport, withRootMotion } from "@ai4anim/animation";
import { skinPart } from "@ai4anim/animation/internal";
import { loadMotion, readMotionFile } from "@ai4anim/animation/node";
import { writeGlb } from "@ai4anim/export";
import { describePerformer, HumanoidRetargeter } from "@ai4anim/retarget";
import { loadCharacter } from "@ai4anim/retarget/node";
import { expectClose, folderWith, hasShared, sharedPath, walkerBvh } from "@ai4anim/testing";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { contentOf, errorsOf, openGltf } from "./documents.js";
import { convertOne, heroGltf, PNG } from "./hero.js";

const folder = folderWith(afterAll, {
  "hero.gltf": await heroGltf(),
  "walk.bvh": walkerBvh({ seconds: 1 }),
  "nod.bvh": walkerBvh({ seconds: 1 }),
});
const at = (name) => join(folder, name);
const character = { path: at("hero.gltf") };
const walkOn = (path, out, settings) => convertOne(at("walk.bvh"), at(out), { character: { path }, ...settings });
const surfaceOf = async (path, take, time) => {
  const { imported, skeleton, clips } = await readMotionFile(path, { meshes: true });
  const { parts } = bodyFromImport(imported, skeleton);
  return parts
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map((part) => skinPart(part, clips[take].sample([time])).positions);
};

async function expectOnlyTakeAdded(path, out) {
  const [before, after] = [contentOf(path), contentOf(out)];
  expect(after.animations[0].name).toBe("walk");
  expect({ ...after, animations: after.animations.slice(1) }).toEqual(before);
  const known = await errorsOf(path);
  expect((await errorsOf(out)).filter((code) => !known.includes(code))).toEqual([]);
}

describe("a glTF character", () => {
  test("comes back with its meshes, materials, images, morph targets, colours, extensions, extras, notice and takes", async () => {
    const { warnings } = await walkOn(character.path, "whole.glb");
    await expectOnlyTakeAdded(character.path, at("whole.glb"));
    expect(await errorsOf(at("whole.glb"))).toEqual([]);
    expect(warnings).toEqual([expect.stringMatching(/hero.gltf: only its default scene .* not "Props"/)]);
  });

  test
    .skipIf(!hasShared)
    .for([
      "data/characters/human-male.glb",
      "data/characters/human-female.glb",
      "data/packs/human/AnimationLibrary_Godot_Standard.gltf",
      ...["CesiumMan", "CesiumMan_draco", "CesiumMan_quantised", "ai4animation_geno", "quaternius_robot"].map(
        (name) => `formats/gltf/${name}.glb`,
      ),
    ])("%s differs only by the new take", async (path) => {
    await walkOn(sharedPath(path), `${basename(path)}.glb`);
    await expectOnlyTakeAdded(sharedPath(path), at(`${basename(path)}.glb`));
  });

  test.skipIf(!hasShared)("keeps compressed data as it is", async () => {
    await convertOne(sharedPath("formats/gltf/Fox_meshopt.glb"), at("fox.glb"), { take: "Run" });
    const [before, after] = [contentOf(sharedPath("formats/gltf/Fox_meshopt.glb")), contentOf(at("fox.glb"))];
    expect(after).toEqual({ ...before, animations: before.animations.filter(({ name }) => name === "Run") });
    expect((await loadMotion(at("fox.glb"))).name).toBe("Run");
  });

  test("moves under its scaled armature as the library's clip does, below a root that the skin lists", async () => {
    const [hero, walk] = [await loadCharacter(character.path), await loadMotion(at("walk.bvh"), { scale: 0.01 })];
    const clip = withRootMotion(new HumanoidRetargeter(describePerformer([walk]), hero).retarget(walk), "root-node");
    await walkOn(character.path, "engine.glb", { rootMotion: "root-node" });
    const written = await loadMotion(at("engine.glb"));
    expectClose(written.sample(undefined, { joints: clip.hierarchy.names }).positions, clip.positions, 5e-4);
    expect(written.positionAt(1, written.hierarchy.indexOf("RootMotion"))[2]).toBeCloseTo(1, 1);
    const { json } = openGltf(at("engine.glb"));
    expect(json.nodes[json.skins[0].joints.at(-1)].name).toBe("RootMotion");
    expect(json.animations[0].channels.map(({ target }) => json.nodes[target.node].name)).not.toContain("Armature");
    expect((await writeGlb(clip, { source: hero.source })).length).toBeCloseTo(statSync(at("engine.glb")).size, -2);
  });

  test("opens as .vrm, and keeps its own take's name from a new one", async () => {
    await convertOne(character.path, at("plain.glb"));
    expect(contentOf(at("plain.glb"))).toEqual(contentOf(character.path));
    copyFileSync(at("plain.glb"), at("hero.vrm"));
    const { warnings } = await convertOne(at("nod.bvh"), at("clash.glb"), { character: { path: at("hero.vrm") } });
    expect(openGltf(at("clash.glb")).json.animations.map(({ name }) => name)).toEqual(["nod_1", "nod"]);
    expect(warnings.at(-1)).toMatch(/has a take "nod" already/);
  });

  test("is only its default scene", async () => {
    const { skeleton, body } = await loadCharacter(character.path);
    expect([skeleton.hierarchy.has("Hips"), body.parts.map(({ name }) => name).sort()]).toEqual([
      true,
      ["Figure", "Helmet"],
    ]);
  });

  test("keeps the morph animation of a take that is edited, and frees the old keys", async () => {
    await convertOne(character.path, at("half.glb"), { trim: { from: 0.5 }, scale: 2 });
    const { imported, clips } = await readMotionFile(at("half.glb"), { meshes: true });
    const { weights } = imported.clips[0].morphs[0];
    expectClose(
      [weights.slice(0, 2), weights.slice(-2), clips[0].positionAt(0, clips[0].hierarchy.indexOf("Hips"))],
      [0.5, 0.25, 1, 0.5, 0, 1.96, 0],
    );
    const { json } = openGltf(at("half.glb"));
    expect([json.animations.map(({ name }) => name), json.accessors.length]).toEqual([
      ["nod"],
      openGltf(character.path).json.accessors.length - 1,
    ]);
  });

  test("without a mesh keeps its nodes as they are, so that the take fits it", async () => {
    await walkOn(character.path, "bare.glb", { mesh: false });
    const [before, after] = [contentOf(character.path), contentOf(at("bare.glb"))];
    expect(after.nodes).toEqual(before.nodes.map(({ mesh, skin, ...node }) => node));
    expect([after.meshes, after.materials, after.images, after.animations.length]).toEqual([
      undefined,
      undefined,
      [],
      1,
    ]);
  });

  test("that must be rebuilt says what it loses", async () => {
    const { warnings } = await walkOn(character.path, "few.glb", { bones: ["Hips", "Head"] });
    expect(warnings.join()).toMatch(/left out: the extension "VRMC_springBone", the extras/);
    expect(openGltf(at("few.glb")).json.materials).toContainEqual(
      expect.objectContaining({ name: "hair", alphaMode: "MASK", doubleSided: true }),
    );
  });
});

describe("an FBX character", async () => {
  const { warnings } = await convertOne(character.path, at("hero.fbx"));

  test("is written with a warning for what FBX cannot hold", () =>
    expect(warnings.join("\n")).toMatch(
      /"VRMC_springBone".*the texture of "hair" \(image\/webp\).*the metalness of "steel"/s,
    ));

  test("gives a GLB its meshes, maps, colours, blend shapes and takes", async () => {
    await walkOn(at("hero.fbx"), "from-fbx.glb");
    expect(await errorsOf(at("from-fbx.glb"))).toEqual([]);
    const { imported } = await readMotionFile(at("from-fbx.glb"), { meshes: true });
    const [figure, helmet] = imported.meshes;
    expect([figure.name, helmet.name, figure.morphTargets.map(({ name }) => name)]).toEqual([
      "Figure",
      "Helmet",
      ["blink", "smile"],
    ]);
    expect([...helmet.material.normalTexture.bytes]).toEqual([...PNG]);
    expectClose(
      [figure.colors.slice(0, 4), helmet.material.roughness, imported.clips[1].morphs[0].weights.slice(-2)],
      [1, 0.25, 0, 1, 0.2, 1, 0.5],
    );
    expectClose(await surfaceOf(at("from-fbx.glb"), 1, 1), await surfaceOf(character.path, 0, 1), 1e-3);
  });

  test.skipIf(!hasShared).for(["ai4animation_geno", "maya_kenney_character_7700_binary"])(
    "%s keeps its meshes, materials and takes",
    async (name) => {
      const path = sharedPath(`formats/fbx/${name}.fbx`);
      await convertOne(at("nod.bvh"), at("shared.glb"), { character: { path } });
      const [before, after] = await Promise.all(
        [path, at("shared.glb")].map(async (file) => (await readMotionFile(file, { meshes: true })).imported),
      );
      const summary = ({ meshes }) =>
        meshes.map(({ name, material, indices }) => `${name} ${material.name} ${indices.length}`).sort();
      expect(summary(after)).toEqual(summary(before));
      expect(after.clips.map((clip) => clip.name)).toEqual(["nod", ...before.clips.map((clip) => clip.name)]);
      expect(await errorsOf(at("shared.glb"))).toEqual([]);
    },
  );

  test("finds a texture that lies beside it, and warns of one that is missing", async () => {
    // A record of another name is passed over, so the image is no longer embedded.
    const linked = Buffer.from(readFileSync(at("hero.fbx"), "latin1").replace("Content", "Ignored"), "latin1");
    const other = folderWith(onTestFinished, {
      "a/hero.fbx": linked,
      "a/textures/texture_1.png": PNG,
      "b/hero.fbx": linked,
    });
    const [found, missing] = await Promise.all(
      ["a", "b"].map((name) => readMotionFile(join(other, name, "hero.fbx"), { meshes: true })),
    );
    expect([found.warnings, found.imported.meshes[1].material.normalTexture.mimeType]).toEqual([[], "image/png"]);
    expect(missing.warnings[0].message).toMatch(/texture "texture_1.png" is not embedded/);
  });
});
