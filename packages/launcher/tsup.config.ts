import { library } from "../../tooling/config/tsup.js";

export default library({
  index: "src/index.ts",
  character: "src/character.ts",
  page: "src/page/run-in-page.ts",
  boot: "src/page/boot.ts",
  node: "src/node/index.ts",
  flags: "src/node/flags.ts",
});
