import type { Peer } from "./contenders.js";
import { FBX_FILES } from "./inputs.js";

/** One comparison. */
export interface Row {
  /** What the contenders call it. */
  readonly work: string;
  readonly title: string;
  /** The fastest of them is the baseline. */
  readonly peers: readonly Peer[];
  /** How many times as fast we mean to be. A row without one is only reported. */
  readonly target?: number;
  readonly note?: string;
}

const UPSTREAM: readonly Peer[] = ["ai4animationpy"];
const GUESSED = "The baseline's network is a random one of guessed size.";

export const ROWS: readonly Row[] = [
  { work: "bvhImport", title: "BVH to world poses", peers: ["ai4animationpy", "three.js"], target: 6 },
  { work: "npzLoad", title: "NPZ load", peers: UPSTREAM, target: 1.2 },
  { work: "featureBatch", title: "A batch of 32 samples", peers: UPSTREAM, target: 10 },
  { work: "fabrikLeg", title: "FABRIK on a leg", peers: UPSTREAM, target: 100 },
  { work: "bipedFrame", title: "A biped's frame", peers: UPSTREAM, target: 400, note: GUESSED },
  { work: "generateFrame", title: "The same through `generate`", peers: UPSTREAM, target: 200, note: GUESSED },
  { work: "crowdFrame", title: "The same, each of 256", peers: UPSTREAM, target: 550, note: GUESSED },
  { work: "farCrowdFrame", title: "The same, each of 1,000 far off", peers: UPSTREAM, target: 2000, note: GUESSED },
  { work: "bipedFrameWithoutNetwork", title: "The same, without networks", peers: UPSTREAM },
  { work: "threeCrowd", title: "Each of 100 three.js characters", peers: ["three.js"], target: 1 },
  ...Object.entries(FBX_FILES).map(([work, file]): Row => {
    const title = `FBX to world poses, ${file.replace(/^maya_|(_7700_binary)?\.fbx$/g, "")}`;
    return { work, title, peers: ["three.js", "Babylon.js"], target: 2 };
  }),
  ...[32, 256].flatMap((rows): Row[] => [
    { work: `train${rows}`, title: `A training step, batch ${rows}`, peers: ["PyTorch"], target: 1 },
    { work: `train${rows}`, title: "The same, against fused AdamW", peers: ["PyTorch, fused AdamW"] },
  ]),
  ...[1, 64].map(
    (rows): Row => ({ work: `infer${rows}`, title: `Inference, batch ${rows}`, peers: ["PyTorch"], target: 1 }),
  ),
  { work: "start", title: "Start to the first BVH inspected", peers: UPSTREAM, target: 15 },
];
