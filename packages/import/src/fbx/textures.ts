import { filetypemime } from "magic-bytes.js";
import { type ImportContext, quote } from "../common/context.js";
import { fileStem } from "../common/text.js";
import type { ImportedTexture } from "../imported.js";
import type { FbxObject, ObjectGraph } from "./objects.js";

/** The images of a file's textures, whether embedded or beside it. */
export class Textures {
  private readonly images = new Map<string, ImportedTexture | undefined>();

  /** An image that is used twice is embedded only once, so all are found by their paths. A missing one is warned of. */
  static async load(context: ImportContext, graph: ObjectGraph): Promise<Textures> {
    const textures = new Textures();
    const add = (path: string, bytes: Uint8Array | undefined): unknown =>
      textures.images.set(path, bytes && { mimeType: filetypemime(bytes)[0] ?? "application/octet-stream", bytes });
    for (const video of graph.all("Video"))
      if (!textures.images.get(pathOf(video))) add(pathOf(video), contentOf(video));
    const sought = new Set<string>();
    for (const texture of graph.all("Texture")) {
      const path = pathOf(texture);
      if (textures.imageOf(texture) || sought.has(path)) continue;
      sought.add(path);
      add(path, await readBeside(context, path));
    }
    return textures;
  }

  imageOf(linked: FbxObject | undefined): ImportedTexture | undefined {
    const texture = linked?.type === "LayeredTexture" ? linked.sourcesOf("Texture")[0] : linked;
    return [texture?.sourcesOf("Video")[0], texture]
      .map((object) => object && this.images.get(pathOf(object)))
      .find(Boolean);
  }
}

/** Paths are often those of the machine that exported the file, so the usual places are tried too. */
async function readBeside(context: ImportContext, path: string): Promise<Uint8Array | undefined> {
  const name = path.replace(/^.*[/\\]/s, "");
  const folders = ["", `${fileStem(context.fileName)}.fbm/`, "textures/", "Textures/"];
  for (const place of new Set([path, ...folders.map((folder) => folder + name)])) {
    const bytes = await context.readSibling(place).catch(() => undefined);
    if (bytes) return new Uint8Array(bytes);
  }
  context.warn("missing-texture", `its texture ${quote(path, 200)} is not embedded, and is not in the file's folder.`);
  return undefined;
}

function pathOf({ record, name }: FbxObject): string {
  return ["RelativeFilename", "Filename", "FileName"].map((key) => record.child(key)?.text()).find(Boolean) ?? name;
}

/** Raw in binary files, and pieces of base64 in ASCII ones. */
function contentOf(video: FbxObject): Uint8Array | undefined {
  const values = video.record.child("Content")?.values ?? [];
  if (values[0] instanceof Uint8Array) return values[0].length > 0 ? new Uint8Array(values[0]) : undefined;
  try {
    const binary = values.map((piece) => atob(`${piece}`)).join("");
    return binary ? Uint8Array.from(binary, (character) => character.charCodeAt(0)) : undefined;
  } catch {
    return undefined;
  }
}
