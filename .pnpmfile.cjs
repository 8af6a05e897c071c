/** Leaves out of a published package.json what only works in this repository, such as the way to `src`. */
function beforePacking({ scripts, devDependencies, ...manifest }) {
  return JSON.parse(JSON.stringify(manifest, (key, value) => (key === "@ai4anim/source" ? undefined : value)));
}

module.exports = { hooks: { beforePacking } };
