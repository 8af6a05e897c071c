import type { FeatureFactory, TrainingBatch } from "@ai4anim/ai/train";
import { MirrorModule, Motion } from "@ai4anim/animation";
import { indices, type Random, v3, vec3 } from "@ai4anim/math";
import { createLayouts, type LayoutSizes } from "../model/layouts.js";
import { type PathPoint, pathFeatures } from "../model/path-features.js";
import type { Body } from "./body.js";
import { ClipTable } from "./clip-table.js";
import { PoseSwap } from "./pose-swap.js";
import { gaitAt, isSettingOff } from "./situations.js";

export interface FeatureOptions {
  readonly body: Body;
  readonly sizes: LayoutSizes;
  /** The style of each clip. */
  readonly clipStyles: readonly number[];
  /** For each gait, the styles that lack it. Clips of the default style stand in for them. */
  readonly missingStyles: Readonly<Record<string, readonly number[]>>;
}

/** Clips play up to this share faster or slower. */
const TEMPO_RANGE = 0.2;
/** A performer shifts weight before setting off. The input lags by up to this many seconds there, which teaches a prompt start. */
const WIND_UP = 0.4;
const SWAPPED_SHARE = 0.3;

/** The feature module that the sampler's workers run. */
const createFeatures: FeatureFactory<FeatureOptions, Required<TrainingBatch>> = (motions, options) => {
  const { body, sizes, clipStyles, missingStyles } = options;
  const layouts = createLayouts(sizes);
  const tables = motions.map((motion) => [motion, mirrored(motion)].map((version) => new ClipTable(version, body)));

  const tablesByStyle = indices(sizes.styleCount).map((style) =>
    tables.filter((_, clip) => clipStyles[clip] === style).flat(),
  );
  // Clips that are held out need not have every style.
  const swap = new PoseSwap(
    tablesByStyle.filter((list) => list.length > 0),
    body,
    motions[0].hierarchy,
  );

  const chooseStyle = (clip: number, time: number, random: Random): number => {
    const missing = clipStyles[clip] === 0 ? missingStyles[gaitAt(tables[clip][0].path, time)] : undefined;
    return missing?.length && random.boolean() ? missing[random.integer(missing.length)] : clipStyles[clip];
  };

  return ({ clips, times }, random) => {
    const input = new Float32Array(clips.length * layouts.input.width);
    const target = new Float32Array(clips.length * layouts.output.width);
    for (const [row, clip] of clips.entries()) {
      const table = tables[clip][random.integer(2)];
      const time = times[row] + random.uniform(0, 1 / motions[clip].framerate);
      const tempo = 1 + random.uniform(-TEMPO_RANGE, TEMPO_RANGE);
      const path = sizes.pathTimes.map((ahead): PathPoint => {
        const point = table.path.at(time + tempo * ahead);
        return { ...point, velocity: vec3.scale(v3(), point.velocity, tempo) };
      });
      const style = new Float32Array(sizes.styleCount);
      style[chooseStyle(clip, time, random)] = 1;
      const poseTime = isSettingOff(table.path, time) ? Math.max(0, time - random.uniform(0, WIND_UP)) : time;
      const pose = {
        positions: table.read(new Float32Array(3 * sizes.jointCount), "positions", [poseTime]),
        velocities: table.read(new Float32Array(3 * sizes.jointCount), "velocities", [poseTime], tempo),
      };
      if (random.boolean(SWAPPED_SHARE)) swap.apply(pose, random);
      layouts.input.pack(
        input,
        { ...pose, ...pathFeatures(table.root.at(time), path), nextStep: table.nextStep(time), style },
        row,
      );

      const poseTimes = sizes.poseTimes.map((ahead) => time + tempo * ahead);
      for (const { name } of layouts.output.fields)
        table.read(layouts.output.view(target, name, row), name, poseTimes, name === "rootVelocity" ? tempo : 1);
    }
    return { input, target };
  };
};

export default createFeatures;

function mirrored(motion: Motion): Motion {
  const source = new Motion(motion).addModules((clip) => new MirrorModule(clip));
  return new Motion({ ...motion, ...source.sample(undefined, { mirrored: true }) });
}
