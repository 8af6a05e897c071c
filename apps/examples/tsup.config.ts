import { library } from "../../tooling/config/tsup.js";

export default { ...library({}), entry: ["src/*.ts", "src/training/{worker,view}.ts"] };
