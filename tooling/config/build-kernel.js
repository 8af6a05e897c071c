// Compiles assembly/NAME.as of the current package and embeds it in a module, so that it loads the same way everywhere.
import { readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const name = process.argv[2];
const options = { optimizeLevel: 3, runtime: "stub", importMemory: true, enable: ["simd"] };
const { error, stderr, binary } = await asc.compileString(readFileSync(`assembly/${name}.as`, "utf8"), options);
if (error) throw new Error(`${error.message}\n${stderr}`);
writeFileSync(`generated/${name}-kernel.js`, `export default Uint8Array.of(${binary.join(",")});\n`);
