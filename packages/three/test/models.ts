import { readFileSync } from "node:fs";
import { sharedPath } from "@ai4anim/testing";
import { Texture } from "three";
import { FBXLoader } from "three/addons/loaders/FBXLoader.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

/** A character of the test data as three.js loads it, in metres. */
export async function loadShared(path) {
  const { buffer } = new Uint8Array(readFileSync(sharedPath(path)));
  const untextured = new GLTFLoader().register(() => ({ name: "untextured", loadTexture: async () => new Texture() }));
  if (!path.endsWith(".fbx")) return (await untextured.parseAsync(buffer, "")).scene;
  const object = new FBXLoader().parse(buffer, "");
  object.scale.multiplyScalar(0.01);
  return object;
}
