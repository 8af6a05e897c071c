import { importFile, readBvh } from "@ai4anim/import";
import { vec3At } from "@ai4anim/math";
import { expectClose } from "@ai4anim/testing";
import { expect, test } from "vitest";

const ARM = `HIERARCHY
ROOT Upper Arm
{
  OFFSET 9 9 9
  CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
  JOINT Élbow
  {
    OFFSET 1 0 0
    CHANNELS 2 Yrotation Zrotation
    End Site
    {
      OFFSET 2 0 0
    }
  }
}
MOTION
Frames: 2
Frame Time: 0.04
0 0 0 0 0 0 0 0
1 2 3 90 0 0 90 0
`;

test("reads names, rates and world poses; position channels replace the offset", () => {
  const { nodes, clips, rest, warnings } = readBvh(ARM, { fileName: "takes/wave.v2.bvh", scale: 10 });
  expect(nodes.map(({ name, parent, isEndSite }) => [name, parent, isEndSite])).toEqual([
    ["Upper Arm", -1, false],
    ["Élbow", 0, false],
    ["ÉlbowSite", 1, true],
  ]);
  expect([clips[0], warnings]).toMatchObject([{ name: "wave.v2", fps: 25, frameCount: 2 }, []]);
  expectClose([vec3At(rest.positions, 2), vec3At(clips[0].positions, 5)], [120, 90, 90, 10, 30, 10]);
});

test.each([
  ["CRLF and a byte order mark", Buffer.from(`\uFEFF${ARM.replaceAll("\n", "\r\n")}`)],
  ["bare carriage returns", Buffer.from(ARM.replaceAll("\n", "\r"))],
  ["UTF-16", Buffer.from(`\uFEFF${ARM}`, "utf16le")],
  ["Latin-1", Buffer.from(ARM, "latin1")],
  ["braces on the name's line", Buffer.from(ARM.replace(/\n\s*\{/g, " {"))],
])("%s makes no difference", (_, bytes) => expect(readBvh(bytes)).toEqual(readBvh(ARM)));

test("a cut-off recording keeps its whole rows, with a warning", () => {
  const { clips, warnings } = readBvh(ARM.slice(0, -6));
  expect([clips[0].frameCount, warnings[0].code]).toEqual([1, "frame-count-mismatch"]);
});

test.each([
  [ARM.replace("0 0 0 0 0 0 0 0", "0 0 0"), /^a.bvh, line 19: frame 0 .* 3 values .* 8 channels/],
  [ARM.replace("90 0 0", "nan 0 0"), /^a.bvh, line 20: .*"nan"/],
  [ARM.replace("0.04", "0"), /^a.bvh, line 18: the frame time must be positive/],
  [ARM.replace("Yrotation Z", "Wrotation Z"), /^a.bvh, line 9: .*"Wrotation"/],
  [ARM.replace("}\nMOTION", "MOTION"), /^a.bvh, line 14: .*no closing brace/],
])("a damaged file is refused with its line (%#)", (text, message) =>
  expect(() => readBvh(text, { fileName: "a.bvh" })).toThrow(message),
);

test("the importer is chosen by extension, in any letter case", async () => {
  expect((await importFile(Buffer.from(ARM), { fileName: "A.BVH" })).nodes.length).toBe(3);
  await expect(importFile(Buffer.from("words"), { fileName: "a.txt" })).rejects.toThrow(/^a.txt: /);
});
