import { defineConfig } from "vitest/config";

// Apart from `pnpm test`, because these checks need the npm registry and take minutes.
export default defineConfig({
  test: {
    include: ["checks/*.check.ts"],
    globalSetup: ["checks/support/registry.ts"],
    // The git URL's install is one long job, and the others share the second worker meanwhile.
    maxWorkers: 2,
    reporters: "verbose",
    testTimeout: 400_000,
    hookTimeout: 400_000,
  },
});
