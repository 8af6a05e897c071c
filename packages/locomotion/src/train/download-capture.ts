import { fileURLToPath } from "node:url";
import { MANIFEST_FILE } from "@ai4anim/capture/internal";
import { downloadCapture as download, type DownloadOptions as ManifestDownload } from "@ai4anim/capture/node";
import { DEFAULT_MODEL_URL } from "../default-model.js";

/** What `downloadCapture` fetches, and where to. */
export interface DownloadOptions extends Omit<ManifestDownload, "manifest"> {
  /** The path of a manifest with `sources`. Default: that of the shipped model. */
  manifest?: string;
}

/** Downloads a manifest's files and checks their hashes. By default they are the clips of the shipped model. */
export async function downloadCapture(options: DownloadOptions): Promise<void> {
  await download({
    ...options,
    manifest: options.manifest ?? fileURLToPath(new URL(MANIFEST_FILE, DEFAULT_MODEL_URL)),
  });
}
