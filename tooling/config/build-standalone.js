// Bundles the current package for a page that has no bundler. Its dependencies must have been built.
import { bundleForBrowsers } from "./bundle.js";

await bundleForBrowsers("dist/index.js", "standalone", {
  external: ["three", "onnxruntime-web"],
  minify: true,
  // Errors are named after their classes.
  keepNames: true,
});
