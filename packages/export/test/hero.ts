import { motionsFromImport } from "@ai4anim/animation";
import { readBvh } from "@ai4anim/import";
import { boneVector, indices, mat4, quatFromAngleAxis } from "@ai4anim/math";
import { walkerBvh } from "@ai4anim/testing";
import { Document, NodeIO } from "@gltf-transform/core";
import { EXTTextureWebP } from "@gltf-transform/extensions";
import { encode } from "fast-png";
import { convertFile } from "../src/node/convert-file.js";

export const PNG = encode({ width: 1, height: 1, data: Uint8Array.of(128, 128, 255, 255) });
const WEBP = Buffer.from("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==", "base64");

/** What `convert` does with one input, without the start of a worker. */
export function convertOne(input, output, settings = {}, actions = undefined) {
  return convertFile({ input, output, format: output.slice(-3), isNamed: true, reserved: [], settings, actions });
}

/**
 * A humanoid as glTF text, with one of all that a rebuilt file would lose: an armature in centimetres with Z up, several
 * meshes, morph targets, vertex colours, maps, a take of its own, extras, a VRM extension and a second scene.
 */
export async function heroGltf() {
  const { hierarchy, rest } = motionsFromImport(readBvh(walkerBvh({ seconds: 0 }), { scale: 1 }))[0].skeleton;
  const document = new Document();
  const buffer = document.createBuffer();
  const data = (type, values) => document.createAccessor().setType(type).setArray(values).setBuffer(buffer);
  const floats = (type, values) => data(type, Float32Array.from(values));
  const armature = document
    .createNode("Armature")
    .setScale([0.01, 0.01, 0.01])
    .setRotation(quatFromAngleAxis(Math.PI / 2, [1, 0, 0]));
  const joints = hierarchy.names.map((name) => document.createNode(name.replace("mixamorig:", "")));
  for (const [joint, parent] of hierarchy.parents.entries()) {
    joints[joint].setTranslation(parent < 0 ? [0, 0, -98] : boneVector(rest, parent, joint));
    (joints[parent] ?? armature).addChild(joints[joint]);
  }
  joints[0].setRotation(quatFromAngleAxis(-Math.PI / 2, [1, 0, 0]));
  const skin = document.createSkin().setInverseBindMatrices(
    floats(
      "MAT4",
      joints.flatMap((joint) => Array.from(mat4.invert([], joint.getWorldMatrix()))),
    ),
  );
  for (const joint of joints) skin.addJoint(joint);

  const image = (bytes, type) => document.createTexture().setImage(bytes).setMimeType(type);
  document.createExtension(EXTTextureWebP).setRequired(true);
  const hair = document
    .createMaterial("hair")
    .setAlphaMode("MASK")
    .setAlphaCutoff(0.3)
    .setDoubleSided(true)
    .setBaseColorTexture(image(WEBP, "image/webp"));
  const steel = document.createMaterial("steel").setRoughnessFactor(0.2).setNormalTexture(image(PNG, "image/png"));
  const triangles = (places, material) =>
    document
      .createPrimitive()
      .setMaterial(material)
      .setAttribute(
        "POSITION",
        floats(
          "VEC3",
          places.flatMap(([x, y, z]) => [x, y, z, x + 0.05, y, z, x, y - 0.02, z + 0.05]),
        ),
      )
      .setAttribute(
        "TEXCOORD_0",
        floats(
          "VEC2",
          places.flatMap(() => [0, 0, 1, 0, 0, 1]),
        ),
      );
  const corners = indices(3 * joints.length);
  const figure = triangles(
    joints.map((joint) => joint.getWorldTranslation()),
    hair,
  )
    .setAttribute(
      "JOINTS_0",
      data("VEC4", Uint8Array.from(corners.flatMap((corner) => [Math.floor(corner / 3), 0, 0, 0]))),
    )
    .setAttribute(
      "WEIGHTS_0",
      floats(
        "VEC4",
        corners.flatMap(() => [1, 0, 0, 0]),
      ),
    )
    .setAttribute(
      "COLOR_0",
      floats(
        "VEC3",
        corners.flatMap(() => [1, 0.25, 0]),
      ),
    );
  for (const name of ["blink", "smile"])
    figure.addTarget(
      document.createPrimitiveTarget(name).setAttribute(
        "POSITION",
        floats(
          "VEC3",
          corners.flatMap(() => [0, name.length / 500, 0]),
        ),
      ),
    );
  const shown = (name, primitive) =>
    document.createNode(name).setMesh(document.createMesh(name).addPrimitive(primitive));
  const body = shown("Figure", figure).setSkin(skin).setExtras({ team: "red" });
  joints[4].addChild(shown("Helmet", triangles([[0, 10, 0]], steel)));
  document.getRoot().setDefaultScene(document.createScene("Hero").addChild(armature).addChild(body));
  document.createScene("Props").addChild(shown("Hips", triangles([[5, 0, 0]], steel)));

  const nod = document.createAnimation("nod");
  for (const [node, path, values] of [
    [joints[4], "rotation", floats("VEC4", [0, 0, 0, 1, ...quatFromAngleAxis(0.5, [1, 0, 0])])],
    [body, "weights", floats("SCALAR", [0, 0, 1, 0.5])],
  ]) {
    const sampler = document
      .createAnimationSampler()
      .setInput(floats("SCALAR", [0, 1]))
      .setOutput(values);
    nod
      .addSampler(sampler)
      .addChannel(document.createAnimationChannel().setTargetNode(node).setTargetPath(path).setSampler(sampler));
  }
  document.getRoot().getAsset().copyright = "Example Studio";
  const { json, resources } = await new NodeIO().registerExtensions([EXTTextureWebP]).writeJSON(document);
  for (const item of [...json.buffers, ...json.images])
    item.uri = `data:${item.mimeType ?? "application/octet-stream"};base64,${Buffer.from(resources[item.uri]).toString("base64")}`;
  json.extensionsUsed.push("VRMC_springBone");
  json.extensions = { VRMC_springBone: { specVersion: "1.0", colliders: [{ node: 5 }] } };
  return JSON.stringify(json);
}
