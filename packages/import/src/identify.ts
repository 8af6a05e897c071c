import { decodeText, toSingleByteText } from "./common/text.js";
import { ImportError } from "./import-error.js";

/** What a file is expected to hold. */
export type ContentKind = "bvh" | "fbx" | "gltf" | "amc" | "asf" | "npz";

interface Signature {
  readonly pattern: RegExp;
  readonly what: string;
  readonly remedy: string;
  readonly kind?: ContentKind;
}

const motion = (kind: ContentKind, pattern: RegExp, what: string, extension: string = kind): Signature => ({
  kind,
  pattern,
  what,
  remedy: `Rename it to end in .${extension}.`,
});
const DOWNLOAD_AGAIN = "Download the file itself, and not the page that shows it.";

const SIGNATURES: readonly Signature[] = [
  {
    pattern: /^version https:\/\/git-lfs/,
    what: "a Git LFS pointer",
    remedy: 'Fetch the real file with "git lfs pull".',
  },
  {
    pattern: /^(\.\.\/|\/|\.git\/)*(\.git\/)?annex\/objects\//,
    what: "a git-annex pointer",
    remedy: 'Fetch the real file with "git annex get".',
  },
  {
    pattern: /^\s*(<!--.*?-->\s*|<\?xml[^>]*>\s*)*<(!doctype html|html|head|body)\b/is,
    what: "an HTML page",
    remedy: DOWNLOAD_AGAIN,
  },
  { pattern: /^\s*<(\?xml|COLLADA)/i, what: "an XML document", remedy: "Export the motion as BVH, FBX or glTF." },
  motion("fbx", /^Kaydara FBX Binary/, "a binary FBX file"),
  motion("gltf", /^glTF/, "a binary glTF (GLB) file", "glb"),
  motion("npz", /^PK..{27}[^/]{1,200}?\.npy/s, "a NumPy NPZ archive"),
  { pattern: /^PK[^ -~]{2}/, what: "a ZIP archive", remedy: "Unpack it first." },
  { pattern: /^BLENDER/, what: "a Blender file", remedy: "Export the motion from Blender as BVH, FBX or glTF." },
  { pattern: /^(.PNG|GIF8|.{6}(JFIF|Exif))/s, what: "an image", remedy: "Give a motion file." },
  motion("bvh", /^\s*HIERARCHY\b/i, "a BVH file"),
  motion("gltf", /^\s*\{\s*"(asset|accessors|scenes?|nodes|extensionsUsed)"/, "a glTF file"),
  motion("fbx", /^\s*(; FBX \d|FBXHeaderExtension:)/, "an ASCII FBX file"),
  motion("amc", /^\s*:(FULLY-SPECIFIED|DEGREES)\b/im, "an AMC file"),
  {
    kind: "asf",
    pattern: /^\s*:(bonedata|units)\b/im,
    what: "an ASF skeleton",
    remedy: "Open the .amc file that goes with it.",
  },
];

const NAMES: Readonly<Record<ContentKind, string>> = {
  bvh: "BVH",
  fbx: "FBX",
  gltf: "glTF",
  amc: "AMC",
  asf: "ASF",
  npz: "NPZ",
};

/** Throws if a file is plainly something other than its name says, and says what it is. */
export function requireContent(bytes: Uint8Array, kind: ContentKind | undefined, fileName: string): void {
  const start = decodeText(toSingleByteText(bytes.subarray(0, 2048)));
  if (bytes.length <= 2048 && /^[\s\0]*$/.test(start))
    throw new ImportError("empty", fileName, "the file is empty. Copy or export it again.");
  if (bytes[0] === 0x1f && bytes[1] === 0x8b)
    throw new ImportError("wrong-content", fileName, "this is a gzip archive. Unpack it first.");
  const found = SIGNATURES.find(({ pattern }) => pattern.test(start));
  if (found && (!kind || found.kind !== kind)) {
    const contrast =
      found.kind && found.kind !== "asf"
        ? `, so it has the wrong extension`
        : ` and not ${kind ? NAMES[kind] : "motion"} data`;
    throw new ImportError("wrong-content", fileName, `this is ${found.what}${contrast}. ${found.remedy}`);
  }
}
