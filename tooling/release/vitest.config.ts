import { defineConfig } from "vitest/config";

// Apart from `pnpm test`, because these checks need the npm registry and take minutes.
export default defineConfig({
  test: {
    include: ["checks/*.check.ts"],
    globalSetup: ["checks/support/registry.ts"],
    // Installs spend much of their time waiting, so even two cores have room for three.
    maxWorkers: 3,
    reporters: "verbose",
    testTimeout: 400_000,
    hookTimeout: 400_000,
  },
});
