// Compiles the AdamW kernel and embeds it in a module, so that it loads the same way everywhere.
import { readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const source = readFileSync(new URL("../assembly/adamw.as", import.meta.url), "utf8");
const options = { optimizeLevel: 3, runtime: "stub", importMemory: true, enable: ["simd"] };
const { error, stderr, binary } = await asc.compileString(source, options);
if (error) throw new Error(`${error.message}\n${stderr}`);
writeFileSync(
  new URL("../generated/adamw-kernel.js", import.meta.url),
  `export default Uint8Array.of(${binary.join(",")});\n`,
);
