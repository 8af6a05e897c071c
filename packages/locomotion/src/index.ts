export * from "./biped.js";
export * from "./biped-driver.js";
export * from "./control-script.js";
export type { Command } from "./controller/command.js";
export type { Outlook } from "./controller/simulation.js";
export * from "./default-model.js";
export type { ModelFiles, ModelSource } from "./model/locomotion-model.js";
