import { shippedFolder } from "@ai4anim/controller/internal";

/** The folder of the shipped biped model, where it is not bundled. */
export const DEFAULT_MODEL_URL: URL = /* @__PURE__ */ shippedFolder("biped");
