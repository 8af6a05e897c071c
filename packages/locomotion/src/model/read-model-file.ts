import { InputError, messageOf } from "@ai4anim/math";

/** One file of a model folder, or at an address of its own: from disk in Node, unless the folder is an HTTP address, and by `fetch` elsewhere. */
export async function readModelFile(folder: string | URL, file?: string): Promise<Uint8Array> {
  const location = file === undefined ? `${folder}` : `${`${folder}`.replace(/[/\\]$/, "")}/${file}`;
  try {
    if (globalThis.process?.versions?.node && !/^https?:/i.test(location)) {
      // Through a variable, so that bundlers for the browser leave it alone.
      const name = "node:fs/promises";
      const { readFile }: typeof import("node:fs/promises") = await import(
        /* @vite-ignore */ /* webpackIgnore: true */ name
      );
      return await readFile(location.startsWith("file:") ? new URL(location) : location);
    }
    const response = await fetch(location);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    const cause = (error as { code?: string }).code === "ENOENT" ? "there is no such file" : messageOf(error);
    throw new InputError("missing-model", `${location}: ${cause}. Give the whole folder that "ai4anim train" wrote.`, {
      cause: error,
    });
  }
}
