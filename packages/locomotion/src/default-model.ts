/** The folder of the model that ships with this package. */
export const DEFAULT_MODEL_URL: URL = new URL("../model/", import.meta.url);
