import type { App } from "@ai4anim/launcher";
import { type CharacterSettings, readCharacter } from "@ai4anim/launcher/character";
import { Biped, type ControlScript } from "@ai4anim/locomotion";
import { BipedDemo } from "./demo.js";

/** What the demo is launched with. The model's two files are resources, under their own names. */
export interface BipedSettings {
  readonly script?: ControlScript;
  readonly character?: CharacterSettings;
}

/** The demo as an app. `bipedApp` of `/node` gathers its settings and resources. */
const demo: App<BipedSettings> = async (context) => {
  const { renderer, settings, read } = context;
  const [description, network] = await Promise.all([read("model.json"), read("network.onnx")]);
  const character = settings.character && (await readCharacter(context, settings.character));
  const biped = await Biped.load(
    { description: new TextDecoder().decode(description), network },
    { legLength: character?.legLength },
  );
  const options = { script: settings.script, character };
  return { start: ({ scene }) => void scene.createEntity("Demo").addComponent(BipedDemo, biped, renderer, options) };
};

export default demo;
