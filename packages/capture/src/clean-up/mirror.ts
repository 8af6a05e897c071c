import { MirrorModule, Motion, transformMotion } from "@ai4anim/animation";
import type { CleanUpOptions } from "./options.js";

/** The clip with left and right swapped, reflected across x = 0. The skeleton stays as it is. */
export function mirrorMotion(source: Motion, { onWarning }: Pick<CleanUpOptions, "onWarning"> = {}): Motion {
  const motion = transformMotion(source, {});
  const { hierarchy, rest } = motion.skeleton;
  motion.addModules((clip) => new MirrorModule(clip, { symmetricPose: rest }));
  if (motion.module(MirrorModule).partners.every((partner, joint) => partner === joint))
    onWarning?.(`"${motion.name}" has no left and right joints to swap, so it is only reflected.`);
  return new Motion({ ...motion, hierarchy, ...motion.sample(undefined, { mirrored: true }) });
}
