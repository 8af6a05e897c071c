import { requireCount, sum, Tensor } from "@ai4anim/math";
import { type NetworkContext, type Parameter, parametersOf } from "../networks/network.js";
import { type TfTensor, tf } from "../tensorflow.js";
import { Dense, type DenseOptions } from "./dense.js";
import { FilmDense, type FilmDenseOptions } from "./film.js";

/** A block's activation follows its first two layers, and is ELU by default. */
function stack<Built, Options extends DenseOptions>(
  Type: new (name: string, inputs: number, outputs: number, options: Options) => Built,
  name: string,
  [inputs, hidden, outputs]: number[],
  options: Options,
): Built[] {
  const active = { ...options, activation: options.activation ?? tf.elu };
  return [
    new Type(`${name}.l1`, inputs, hidden, active),
    new Type(`${name}.l2`, hidden, hidden, active),
    new Type(`${name}.l3`, hidden, outputs, { ...options, activation: undefined }),
  ];
}

/** Three dense layers. */
export class Block {
  readonly parameters: readonly Parameter[];
  private readonly layers: Dense[];

  constructor(name: string, inputs: number, hidden: number, outputs: number, options: DenseOptions = {}) {
    this.layers = stack(Dense, name, [inputs, hidden, outputs], options);
    this.parameters = parametersOf(...this.layers);
  }

  apply(context: NetworkContext, input: TfTensor): TfTensor {
    return this.layers.reduce((x, layer) => layer.apply(context, x), input);
  }
}

/** Three FiLM dense layers, with one condition. */
export class FilmBlock {
  readonly parameters: readonly Parameter[];
  private readonly layers: FilmDense[];

  constructor(name: string, inputs: number, hidden: number, outputs: number, options: FilmDenseOptions) {
    this.layers = stack(FilmDense, name, [inputs, hidden, outputs], options);
    this.parameters = parametersOf(...this.layers);
  }

  apply(context: NetworkContext, input: TfTensor, condition: TfTensor): TfTensor {
    return this.layers.reduce((x, layer) => layer.apply(context, x, condition), input);
  }
}

/** A FiLM block with a second head on its last hidden layer, to set a loss on. Exports leave out a head they do not use. */
export class RegularizedFilmBlock {
  readonly parameters: readonly Parameter[];
  private readonly layers: FilmDense[];

  constructor(
    name: string,
    inputs: number,
    hidden: number,
    outputs: number,
    /** `regularizers` is the width of the second head. Default: that of the first. */
    options: FilmDenseOptions & { regularizers?: number },
  ) {
    this.layers = [
      ...stack(FilmDense, name, [inputs, hidden, outputs], options),
      new FilmDense(`${name}.r`, hidden, options.regularizers ?? outputs, { ...options, activation: undefined }),
    ];
    this.parameters = parametersOf(...this.layers);
  }

  apply(context: NetworkContext, input: TfTensor, condition: TfTensor): { output: TfTensor; regularizer: TfTensor } {
    const [first, second, ...heads] = this.layers;
    const hidden = second.apply(context, first.apply(context, input, condition), condition);
    const [output, regularizer] = heads.map((head) => head.apply(context, hidden, condition));
    return { output, regularizer };
  }
}

/** From [batch][inputs] to [batch][step][outputs]: one FiLM block, conditioned on the time of each step. */
export class SequenceBlock {
  readonly parameters: readonly Parameter[];
  private readonly block: FilmBlock;
  private readonly times: Float32Array;

  constructor(
    name: string,
    inputs: number,
    hidden: number,
    outputs: number,
    options: DenseOptions & { sequenceLength: number },
  ) {
    const { sequenceLength } = options;
    requireCount(`The sequence length of "${name}"`, sequenceLength);
    this.block = new FilmBlock(name, inputs, hidden, outputs, { ...options, conditions: 1 });
    this.parameters = this.block.parameters;
    // The sample deviation of a hundred copies of the times, as ai4animationpy's weights expect.
    const offsets = Tensor.linspace(-0.5, 0.5, sequenceLength).data;
    const deviation = Math.sqrt((100 * sum(offsets.map((offset) => offset ** 2))) / (100 * sequenceLength - 1));
    this.times = offsets.map((offset) => (sequenceLength > 1 ? offset / deviation : 0));
  }

  apply(context: NetworkContext, input: TfTensor): TfTensor {
    return this.block.apply(context, tf.expandDims(input, 1), tf.tensor(this.times, [1, this.times.length, 1]));
  }
}

/** From [batch][source step][inputs] to [batch][target step][outputs]: a block along features, then one along time. */
export class SpaceTimeBlock {
  readonly parameters: readonly Parameter[];
  private readonly space: Block;
  private readonly time: Block;

  constructor(
    name: string,
    inputs: number,
    hidden: number,
    outputs: number,
    options: DenseOptions & { sourceLength: number; targetLength: number },
  ) {
    this.space = new Block(`${name}.space`, inputs, hidden, outputs, options);
    this.time = new Block(`${name}.time`, options.sourceLength, hidden, options.targetLength, options);
    this.parameters = parametersOf(this.space, this.time);
  }

  apply(context: NetworkContext, input: TfTensor): TfTensor {
    const swapped = (x: TfTensor): TfTensor => tf.transpose(x, [0, 2, 1]);
    return swapped(this.time.apply(context, swapped(this.space.apply(context, input))));
  }
}
