import type { App } from "@ai4anim/launcher";
import { Biped, type ControlScript } from "@ai4anim/locomotion";
import { BipedDemo } from "./demo.js";

/** The model's two files are resources, under their own names. */
export interface BipedSettings {
  readonly script?: ControlScript;
}

const demo: App<BipedSettings> = async ({ renderer, settings, read }) => {
  const [description, network] = await Promise.all([read("model.json"), read("network.onnx")]);
  const biped = await Biped.load({ description: new TextDecoder().decode(description), network });
  return {
    start: ({ scene }) => void scene.createEntity("Demo").addComponent(BipedDemo, biped, renderer, settings.script),
  };
};

export default demo;
