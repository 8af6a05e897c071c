import { type ModuleFactory, Motion } from "@ai4anim/animation";
import { FeatureLayout, InputError, messageOf, type Random, type Shape } from "@ai4anim/math";
import type { FeatureFactory } from "./features.js";

type Blocks<Name extends string> = Readonly<Record<Name, ArrayLike<number>>>;

/** What {@link defineFeatures} takes. */
export interface FeatureDefinition<Input extends string, Target extends string> {
  /** The shape of each block, in order. An autoencoder needs no target, and a plain flow no input. */
  input?: Readonly<Record<Input, Shape>>;
  target?: Readonly<Record<Target, Shape>>;
  /** Attached to copies of the clips, which share their frames. */
  modules?: readonly ModuleFactory[];
  /** The blocks of one sample. Draw only from `random`. */
  describe(motion: Motion, time: number, random: Random): { input?: Blocks<Input>; target?: Blocks<Target> };
}

/** What {@link defineFeatures} gives: features for a sampler, with their layouts. */
export type DefinedFeatures<Input extends string, Target extends string> = FeatureFactory<
  unknown,
  Record<string, Float32Array>
> & { readonly input: FeatureLayout<Input>; readonly target: FeatureLayout<Target> };

/** Features for a sampler, a sample at a time, with the layouts that playback reads them by. */
export function defineFeatures<Input extends string = never, Target extends string = never>(
  definition: FeatureDefinition<Input, Target>,
): DefinedFeatures<Input, Target> {
  const { modules, describe } = definition;
  const layouts = { input: layoutOf(definition.input), target: layoutOf(definition.target) };
  const sides = (["input", "target"] as const).filter((side) => layouts[side].width > 0);
  const withModules = (motion: Motion): Motion =>
    modules ? Object.assign(new Motion(motion), { scale: motion.scale }).addModules(...modules) : motion;

  const create: FeatureFactory<unknown> = (given) => {
    const motions = given.map(withModules);
    return ({ clips, times }, random) => {
      const batch = Object.fromEntries(
        sides.map((side) => [side, new Float32Array(clips.length * layouts[side].width)]),
      );
      for (const [row, clip] of clips.entries()) {
        try {
          const sample = describe(motions[clip], times[row], random);
          for (const side of sides) packFinite(layouts[side] as FeatureLayout, batch[side], sample[side] ?? {}, row);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          const place = `"${motions[clip].name}" at ${times[row].toFixed(3)} s`;
          throw new InputError(error.code, `${place}: ${messageOf(error)}`, { cause: error });
        }
      }
      return batch;
    };
  };
  return Object.assign(create, layouts);
}

function layoutOf<Name extends string>(shapes?: Readonly<Record<Name, Shape>>): FeatureLayout<Name> {
  return new FeatureLayout(Object.entries<Shape>(shapes ?? {}).map(([name, shape]) => ({ name: name as Name, shape })));
}

function packFinite(layout: FeatureLayout, out: Float32Array, blocks: Blocks<string>, row: number): void {
  layout.pack(out, blocks, row);
  const bad = layout.fields.find(({ name }) => !layout.view(out, name, row).every(Number.isFinite));
  if (bad) throw new InputError("bad-features", `Feature "${bad.name}" holds a value that is not a finite number.`);
}
