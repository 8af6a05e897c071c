import { type NetworkContext, type Parameter, parametersOf } from "../networks/network.js";
import { type TfTensor, tf } from "../tensorflow.js";
import { Dense } from "./dense.js";

/** The bottleneck of a variational autoencoder: it predicts a Gaussian, and draws from it. */
export class Variational {
  readonly parameters: readonly Parameter[];
  private readonly maps: Dense[];

  constructor(name: string, width: number) {
    this.maps = ["mu", "logvar"].map((part) => new Dense(`${name}.${part}`, width, width, { dropout: 0 }));
    this.parameters = parametersOf(...this.maps);
  }

  /** `deviation` replaces the predicted one in the draw; 0 gives the mean. `kl` is from the standard normal, per row. */
  apply(context: NetworkContext, input: TfTensor, deviation?: number): { output: TfTensor; kl: TfTensor } {
    const [mean, logVariance] = this.maps.map((map) => map.apply(context, input));
    const spread = deviation ?? tf.exp(tf.mul(logVariance, 0.5));
    const terms = tf.sub(tf.add(tf.square(mean), tf.exp(logVariance)), tf.add(logVariance, 1));
    return {
      output: deviation === 0 ? mean : tf.add(mean, tf.mul(context.normal(mean.shape), spread)),
      kl: tf.mul(tf.mean(tf.sum(terms, -1)), 0.5),
    };
  }
}
