import { resolve } from "node:path";
import { writeFeatures } from "@ai4anim/locomotion/train";
import { createBar } from "../progress-bar.js";
import { readCapture, reportHoldout } from "../read-capture.js";
import { print, warn } from "../terminal.js";
import type { CaptureFlags } from "../training-commands.js";

interface FeaturesOptions extends CaptureFlags {
  rows?: number;
  shardRows?: number;
}

export async function features(data: string, options: FeaturesOptions): Promise<void> {
  const bar = createBar("Writing [{bar}] {value}/{total} rows");
  const { training, validation } = await writeFeatures(await readCapture(data, options), {
    ...options,
    onWarning: (message) => {
      bar.stop();
      warn(message);
    },
    onHoldout: (takes) => reportHoldout(takes, options),
    onProgress: ({ row, rows }) => (bar.isActive ? bar.update(row) : bar.start(rows, row)),
  }).finally(() => bar.stop());
  print(`Wrote ${training} training rows and ${validation} validation rows to ${resolve(options.out)}`);
}
