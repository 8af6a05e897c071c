import { readFileSync } from "node:fs";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { describe, expect, inject, test } from "vitest";
import { readPacked } from "./support/tarball.js";

describe.for(Object.entries(inject("tarballs")))("$0", ([, tarball]) => {
  const bytes = new Uint8Array(readFileSync(tarball));
  const text = readPacked(tarball, "package.json");
  const manifest = JSON.parse(text);

  test("has its licence and its fields, and nothing that only works in the checkout", () => {
    expect(readPacked(tarball, "LICENSE")).toMatch(/^MIT License/);
    expect(Object.keys(manifest)).toEqual(
      expect.arrayContaining(["description", "keywords", "license", "engines", "sideEffects", "files", "exports"]),
    );
    expect(text).not.toMatch(/workspace:|\.\/src\//);
  });

  test("passes publint", async () => {
    const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  // The command exports no code.
  if (manifest.bin) return;

  test("passes are-the-types-wrong, as ES modules", async () => {
    const { types, problems } = await checkPackage(createPackageFromTarballData(bytes));
    expect(types).toMatchObject({ kind: "included" });
    const isOfCommonJs = (problem) =>
      ["node10", "node16-cjs"].includes(problem.resolutionKind ?? problem.resolutionOption);
    expect(problems.filter((problem) => !isOfCommonJs(problem))).toEqual([]);
  });
});
