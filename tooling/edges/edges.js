import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative, resolve, sep } from "node:path";
import ts from "typescript";

/**
 * The packages that each package may import, and through them whatever those may.
 * @type {Record<string, string[]>}
 */
const EDGES = {
  math: [],
  import: ["math"],
  ik: ["math"],
  animation: ["import"],
  retarget: ["animation", "ik"],
  capture: ["retarget"],
  export: ["capture"],
  ecs: ["animation", "ik"],
  ai: ["animation"],
  controller: ["ik"],
  locomotion: ["controller", "capture", "ai", "ecs"],
  three: ["locomotion"],
  render: ["ecs"],
  "render-raylib": ["render"],
  "render-web": ["render"],
  launcher: ["render-raylib", "render-web", "retarget"],
};

/** Only code in folders of these names may use Node or the training stack; the rest must run in a browser. */
const NODE_ONLY = /(^|\/)(node|train)(\/|$)/;
const NODE_ONLY_PACKAGES = ["render-raylib"];

/**
 * @param {string} name
 * @returns {string[]}
 */
function reachable(name) {
  return EDGES[name].flatMap((next) => [next, ...reachable(next)]);
}

/**
 * Every import and dependency below `root`/packages that breaks a rule, as a sentence.
 * @param {string} root
 * @returns {string[]}
 */
export function findBadEdges(root) {
  return readdirSync(join(root, "packages")).flatMap((name) => {
    const folder = join(root, "packages", name);
    if (!existsSync(join(folder, "package.json"))) return [];
    if (!EDGES[name]) return [`packages/${name} is not in the table of edges in tooling/edges/edges.js`];
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const declared = Object.keys({
      ...manifest.dependencies,
      ...manifest.optionalDependencies,
      ...manifest.peerDependencies,
    });
    const allowed = reachable(name).map((other) => `@ai4anim/${other}`);
    const forbidden = declared.filter((other) => other.startsWith("@ai4anim/") && !allowed.includes(other));
    const source = join(folder, "src");
    const files = readdirSync(source, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
    return [
      ...forbidden.map((other) => `packages/${name} may not depend on ${other}`),
      ...files.flatMap((file) =>
        importsOf(join(source, file)).flatMap((specifier) => {
          const fault = findFault(
            source,
            file,
            specifier,
            [...declared, ...Object.keys(manifest.imports ?? {})],
            NODE_ONLY_PACKAGES.includes(name),
          );
          return fault ? [`packages/${name}/src/${slashed(file)} imports ${specifier}, which ${fault}`] : [];
        }),
      ),
    ];
  });
}

/**
 * @param {string} source
 * @param {string} file
 * @param {string} specifier
 * @param {string[]} declared
 * @param {boolean} mayUseNode
 * @returns {string | undefined}
 */
function findFault(source, file, specifier, declared, mayUseNode) {
  const isRelative = specifier.startsWith(".");
  const target = isRelative ? slashed(relative(source, resolve(source, dirname(file), specifier))) : specifier;
  if (target.startsWith("../../")) return "lies outside the package";
  if (isBuiltin(specifier) || NODE_ONLY.test(target)) {
    if (!mayUseNode && !NODE_ONLY.test(slashed(file))) return "does not run in a browser";
  }
  const isDeclared = declared.some((name) => specifier === name || specifier.startsWith(`${name}/`));
  return isRelative || isBuiltin(specifier) || isDeclared ? undefined : "is not among the package's dependencies";
}

/**
 * Static and dynamic imports, without `typeof import(…)`, which loads nothing.
 * @param {string} path
 * @returns {string[]}
 */
function importsOf(path) {
  const text = readFileSync(path, "utf8").replace(/typeof import\([^)]*\)/g, "never");
  // The scanner passes over `export * as name from`.
  return ts.preProcessFile(text.replace(/export \* as \w+/g, "export *")).importedFiles.map(({ fileName }) => fileName);
}

/**
 * @param {string} path
 * @returns {string}
 */
function slashed(path) {
  return path.split(sep).join("/");
}
