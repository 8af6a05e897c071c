import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

/** Writes each shipped model as a module. Bundlers and their servers disagree on other files, but all follow `import()`. */
export async function embedModels() {
  const folders = readdirSync("models", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  mkdirSync("dist/models", { recursive: true });
  const loaders = folders.map(({ name }) => {
    const read = (file, encoding) => JSON.stringify(readFileSync(`models/${name}/${file}`, encoding));
    const [description, network] = [read("model.json", "utf8"), read("network.onnx", "base64")];
    writeFileSync(
      `dist/models/${name}-model.js`,
      `export default { description: ${description}, network: ${network} };\n`,
    );
    return `  "${name}": () => import("./${name}-model.js"),\n`;
  });
  writeFileSync("dist/models/index.js", `export default {\n${loaders.join("")}};\n`);
}
