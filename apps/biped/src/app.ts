import type { ModelOptions } from "@ai4anim/controller";
import { importFile } from "@ai4anim/import";
import { type App, fileResource } from "@ai4anim/launcher";
import type { CharacterSettings } from "@ai4anim/launcher/character";
import { Biped, type ControlScript } from "@ai4anim/locomotion";
import { type Cast, dress } from "./cast.js";
import { Casting } from "./casting.js";
import { BipedDemo } from "./demo.js";
import { Stage } from "./stage.js";

/** What the demo is launched with. The model's two files are resources, under their own names. */
export interface BipedSettings {
  readonly script?: ControlScript;
  /** Added to the first model. */
  readonly styles?: ModelOptions["styles"];
  readonly character?: CharacterSettings;
  /** Whether the resource `actions.json` holds more actions for the model. */
  readonly hasActions?: boolean;
  /** The names of the model, and then of others to switch to. The files of those are resources below `models/NAME`. */
  readonly models?: readonly string[];
}

/** The demo as an app. `bipedApp` of `/node` gathers its settings and resources. */
const demo: App<BipedSettings> = async (context) => {
  const { renderer, settings, read } = context;
  const loaderOf = (folder: string) => async (): Promise<Biped> => {
    const [description, network] = await Promise.all([read(`${folder}model.json`), read(`${folder}network.onnx`)]);
    return Biped.load({ description, network }, folder === "" ? { styles: settings.styles } : {});
  };
  const [model = "biped", ...others] = settings.models ?? [];
  const models = new Map([
    [model, loaderOf("")],
    ...others.map((name) => [name, loaderOf(`models/${name}/`)] as const),
  ]);
  const host = await loaderOf("")();
  if (settings.hasActions) host.addActions(JSON.parse(new TextDecoder().decode(await read("actions.json"))));
  let cast: Cast = { model, meshes: {} };
  if (settings.character) {
    const { fileName, rig, limits } = settings.character;
    const { read: readFile, siblings } = fileResource(context, "character", fileName);
    cast = dress(cast, model, host, await importFile(await readFile(), { fileName, siblings, limits }), rig);
  }
  return {
    async start({ scene }) {
      const entity = scene.createEntity("Demo");
      const stage = await Stage.create(scene, host, cast);
      entity.addComponent(BipedDemo, stage, new Casting(cast, host, models, renderer), renderer, settings.script);
    },
  };
};

export default demo;
