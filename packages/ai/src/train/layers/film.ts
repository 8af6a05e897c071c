import { type NetworkContext, type Parameter, parametersOf } from "../networks/network.js";
import { type TfTensor, tf } from "../tensorflow.js";
import { Dense, type DenseOptions } from "./dense.js";

/** Feature-wise linear modulation: scale(condition) · input + shift(condition). The two broadcast. */
export class Film {
  readonly parameters: readonly Parameter[];
  private readonly maps: Dense[];

  constructor(name: string, features: number, conditions: number) {
    this.maps = ["scale", "shift"].map((part) => new Dense(`${name}.${part}`, conditions, features, { dropout: 0 }));
    this.parameters = parametersOf(...this.maps);
  }

  apply(context: NetworkContext, input: TfTensor, condition: TfTensor): TfTensor {
    const [scale, shift] = this.maps.map((map) => map.apply(context, condition));
    return tf.add(tf.mul(scale, input), shift);
  }
}

/** The options of a dense layer that takes a condition. */
export interface FilmDenseOptions extends DenseOptions {
  /** The width of the condition. */
  conditions: number;
}

/** FiLM on the input, then a dense layer. */
export class FilmDense {
  readonly parameters: readonly Parameter[];
  private readonly film: Film;
  private readonly dense: Dense;

  constructor(name: string, inputs: number, outputs: number, options: FilmDenseOptions) {
    this.film = new Film(`${name}.film`, inputs, options.conditions);
    this.dense = new Dense(name, inputs, outputs, options);
    this.parameters = parametersOf(this.film, this.dense);
  }

  apply(context: NetworkContext, input: TfTensor, condition: TfTensor): TfTensor {
    return this.dense.apply(context, this.film.apply(context, input, condition));
  }
}
