export {
  type Footstep,
  type Ground,
  type ModelFiles,
  type ModelSource,
  Route,
} from "@ai4anim/controller";
export { type ActionTarget, toActions } from "./actions/to-actions.js";
export { Biped, type BipedOptions } from "./biped.js";
export { BipedDriver } from "./biped-driver.js";
export type { Command, Placement } from "./command.js";
export {
  type ControlScript,
  checkScriptNames,
  parseControlScript,
  type RunScriptOptions,
  runScript,
  type ScriptSegment,
} from "./control-script.js";
export { DEFAULT_MODEL_URL } from "./default-model.js";
export type { Outlook } from "./outlook.js";
