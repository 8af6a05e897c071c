import { OnnxNetwork } from "@ai4anim/ai";
import type { Model, StoredModel } from "@ai4anim/controller/internal";
import { allFinite } from "@ai4anim/math/internal";

interface Request {
  readonly input: Float32Array;
  resolve(output: Float32Array): void;
  reject(error: unknown): void;
}

/**
 * A graph that only ONNX Runtime can run, for many characters. It waits until each character that is at work has asked
 * or finished, and answers them in one batch.
 */
export class SharedNetwork {
  private members = 0;
  private working = 0;
  private requests: Request[] = [];

  private constructor(
    private readonly model: Model,
    private readonly network: OnnxNetwork,
  ) {}

  /** Throws unless the graph takes and gives the model's rows. */
  static async load(model: Model, { network: bytes, locations }: StoredModel): Promise<SharedNetwork> {
    const network = await OnnxNetwork.load(bytes, { fileName: locations.network });
    const shared = new SharedNetwork(model, network);
    const fault = await shared.findFault();
    if (!fault) return shared;
    await network.dispose();
    throw model.misfitError(fault);
  }

  join(): void {
    this.members++;
  }

  /** The last to leave frees the network. */
  async leave(): Promise<void> {
    if (--this.members === 0) await this.network.dispose();
  }

  /** A character calls this with 1 when it starts to work, and with -1 when it is idle again. */
  countWorking(change: 1 | -1): void {
    this.working += change;
    this.answerIfAllWait();
  }

  predict(input: Float32Array): Promise<Float32Array> {
    return new Promise((resolve, reject) => {
      this.requests.push({ input: input.slice(), resolve, reject });
      this.answerIfAllWait();
    });
  }

  private answerIfAllWait(): void {
    if (this.requests.length > 0 && this.requests.length >= this.working) void this.answer(this.requests.splice(0));
  }

  private async answer(requests: readonly Request[]): Promise<void> {
    const { input, output } = this.model.features;
    const rows = new Float32Array(requests.length * input.width);
    for (const [row, request] of requests.entries()) rows.set(request.input, row * input.width);
    try {
      const answers = await this.run(rows);
      for (const [row, { resolve }] of requests.entries())
        resolve(answers.subarray(row * output.width, (row + 1) * output.width));
    } catch (error) {
      for (const { reject } of requests) reject(error);
    }
  }

  /** A network that another tool exported may use any names, and may take only one row at a time. */
  private async run(rows: Float32Array): Promise<Float32Array> {
    const [[{ name, shape }], [output]] = [this.network.inputs, this.network.outputs];
    const { width } = this.model.features.input;
    if (shape[0] === -1 || rows.length === width) return (await this.network.run({ [name]: rows }))[output.name].data;
    const answerWidth = this.model.features.output.width;
    const answers = new Float32Array((rows.length / width) * answerWidth);
    for (let row = 0; row < rows.length / width; row++)
      answers.set(await this.run(rows.subarray(row * width, (row + 1) * width)), row * answerWidth);
    return answers;
  }

  private async findFault(): Promise<string | undefined> {
    const { inputs } = this.network;
    const { input, output } = this.model.features;
    if (inputs.length !== 1) return `it has ${inputs.length} inputs (${inputs.map(({ name }) => name).join(", ")})`;
    const answer = await this.run(new Float32Array(input.width)).catch(() => undefined);
    if (!answer) return `it does not run on one row, and its input is [${inputs[0].shape.join(", ")}]`;
    if (answer.length !== output.width) return `it answers with ${answer.length} values`;
    return allFinite(answer) ? undefined : "it answers with values that are not finite";
  }
}
