import type { GLTF } from "@gltf-transform/core";

interface Humanoid {
  /** A list in VRM 0, and by name in VRM 1 and its animations. */
  readonly humanoid?: { readonly humanBones?: Record<string, { bone?: string; node?: number } | null> };
}

/** The name of each node in a VRM's table of humanoid bones. Empty for other files. */
export function readHumanoidBones({ extensions = {} }: GLTF.IGLTF): Map<number | undefined, string> {
  const vrm = (extensions.VRMC_vrm ?? extensions.VRMC_vrm_animation ?? extensions.VRM) as Humanoid | undefined;
  return new Map(
    Object.entries(vrm?.humanoid?.humanBones ?? {}).map(([key, entry]) => [entry?.node, `${entry?.bone ?? key}`]),
  );
}
