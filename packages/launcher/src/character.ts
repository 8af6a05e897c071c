import type { RigFile } from "@ai4anim/animation";
import { type ImportLimits, importFile } from "@ai4anim/import";
import { type CharacterWithBody, importCharacter } from "@ai4anim/retarget";
import type { AppContext } from "./app.js";
import { fileResource } from "./file-resource.js";

/** What `addCharacterResource` returns, to go in the app's settings. */
export interface CharacterSettings {
  readonly fileName: string;
  readonly rig?: RigFile;
  readonly limits?: Partial<ImportLimits>;
}

/** Opens the character that was added with `addCharacterResource`. */
export async function readCharacter(
  context: Pick<AppContext<unknown>, "read">,
  { fileName, rig, limits }: CharacterSettings,
): Promise<CharacterWithBody> {
  const { read, siblings } = fileResource(context, "character", fileName);
  return importCharacter(await importFile(await read(), { fileName, siblings, limits }), rig);
}
