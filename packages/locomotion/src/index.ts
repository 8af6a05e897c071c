export { Biped, type BipedOptions, type Footstep, type Placement } from "./biped.js";
export { BipedDriver } from "./biped-driver.js";
export {
  type ControlScript,
  parseControlScript,
  type RunScriptOptions,
  runScript,
  type ScriptSegment,
} from "./control-script.js";
export type { Command } from "./controller/command.js";
export type { Outlook } from "./controller/outlook.js";
export { DEFAULT_MODEL_URL } from "./default-model.js";
export type { Ground } from "./layers/footing.js";
export type { ModelFiles, ModelSource } from "./model/locomotion-model.js";
export { Route } from "./route.js";
