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
  expect(nodes.map(({ name, parent, kind }) => [name, parent, kind])).toEqual([
    ["Upper Arm", -1, "joint"],
    ["Élbow", 0, "joint"],
    ["ÉlbowSite", 1, "end"],
  ]);
  expect([clips[0], warnings]).toMatchObject([{ name: "wave.v2", fps: 25, frameCount: 2 }, []]);
  expectClose([vec3At(rest.positions, 2), vec3At(clips[0].positions, 5)], [120, 90, 90, 10, 30, 10]);
});

test.each([
  ["CRLF and a byte order mark", Buffer.from(`\uFEFF${ARM.replaceAll("\n", "\r\n")}`)],
  ["bare carriage returns", Buffer.from(ARM.replaceAll("\n", "\r"))],
  ["UTF-16", Buffer.from(`\uFEFF${ARM}`, "utf16le")],
  [
    "decimal commas",
    Buffer.from(ARM.replace("0.04", "0,04").replace("90 0 0", "90,0 0,0 -0,0").replace("2 0 0", "2,0 0 0")),
  ],
  ["lower case", Buffer.from(ARM.replace(/[A-Z]{4,}|[XYZ]\w{8}|End Site|Frame.*/g, (word) => word.toLowerCase()))],
  ["Latin-1", Buffer.from(ARM, "latin1")],
  ["braces on the name's line", Buffer.from(ARM.replace(/\n\s*\{/g, " {"))],
])("%s makes no difference", (_, bytes) => expect(readBvh(bytes)).toEqual(readBvh(ARM)));

test("a cut-off recording keeps its whole rows, with a warning", () => {
  const { clips, warnings } = readBvh(ARM.slice(0, -6));
  expect([clips[0].frameCount, warnings[0].code]).toEqual([1, "frame-count-mismatch"]);
});

test.each([
  [ARM.replace("0 0 0 0 0 0 0 0", "0 0 0"), /^a.bvh, line 19: frame 0 .* 3 values .* 8 channels/],
  [ARM.replace("90 0 0", "nan 0 0"), /^a.bvh, line 20: value 4 of frame 1 .* NaN/],
  [ARM.replace("0.04", "0"), /^a.bvh, line 18: the frame time must be positive/],
  [ARM.replace("Yrotation Z", "Wrotation Z"), /^a.bvh, line 9: .*"Wrotation"/],
  [ARM.replace("}\nMOTION", "MOTION"), /^a.bvh, line 15: .*no closing brace/],
])("a damaged file is refused with its line (%#)", (text, message) =>
  expect(() => readBvh(text, { fileName: "a.bvh" })).toThrow(message),
);

test("on request, a value that is not a number holds the one before it", () => {
  const [clip] = readBvh(ARM.replace("1 2 3", "1 -nan(ind) 3"), { gaps: "hold" }).clips;
  expectClose([clip.gaps, vec3At(clip.positions, 3)], [1, 1, 0, 3]);
});

test("the importer is chosen by extension, in any letter case", async () => {
  expect((await importFile(Buffer.from(ARM), { fileName: "A.BVH" })).nodes.length).toBe(3);
  await expect(importFile(Buffer.from("words"), { fileName: "a.txt" })).rejects.toThrow(/^a.txt: /);
});

test("a name in Windows-1252 is the same under every version of Node", async () => {
  const bytes = Buffer.from(ARM.replace(/ROOT \S+/, "ROOT \x8Aest\x9C"), "latin1");
  expect((await importFile(bytes, { fileName: "a.bvh" })).nodes[0].name).toBe("Šestœ Arm");
});
