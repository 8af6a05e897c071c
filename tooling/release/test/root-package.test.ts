import { expect, test } from "vitest";
import { publishedPackages, ROOT, readPackageJson } from "../src/packages.js";

// An install from a git URL gets only the root's dependencies, so they must be those of all the packages together.
test.for(["dependencies", "optionalDependencies"])(
  "the root package.json has the packages' third-party %s",
  (field) => {
    const listed = (manifest) => Object.entries(manifest[field] ?? {}).map(([name, range]) => `${name} ${range}`);
    const needed = publishedPackages()
      .flatMap(({ manifest }) => listed(manifest))
      .filter((entry) => !entry.startsWith("@ai4anim/"));
    expect(listed(readPackageJson(ROOT)).sort()).toEqual([...new Set(needed)].sort());
  },
);

test("the root package.json names no workspace, which npm would refuse", () => {
  expect(JSON.stringify(readPackageJson(ROOT))).not.toContain("workspace:");
});
