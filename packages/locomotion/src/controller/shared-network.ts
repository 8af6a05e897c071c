import { InputError } from "@ai4anim/math";
import type { LocomotionModel } from "../model/locomotion-model.js";

interface Request {
  readonly input: Float32Array;
  resolve(output: Float32Array): void;
  reject(error: unknown): void;
}

/** One network for many characters. It waits until each character that is at work has asked or finished, and answers them in one batch. */
export class SharedNetwork {
  /** How many characters have ever joined. */
  joined = 0;
  private members = 0;
  private working = 0;
  private requests: Request[] = [];
  /** Until a batch fails, as with a network that was exported for one row. */
  private takesBatches = true;

  constructor(readonly model: LocomotionModel) {}

  join(): void {
    if (this.joined > 0 && this.members === 0) throw new InputError("disposed", "This character has been disposed of.");
    this.joined++;
    this.members++;
  }

  /** The last to leave frees the network. */
  async leave(): Promise<void> {
    if (--this.members === 0) await this.model.dispose();
  }

  /** A character calls this with 1 when it starts to work, and with -1 when it is idle again. */
  countWorking(change: 1 | -1): void {
    this.working += change;
    this.answerIfAllWait();
  }

  predict(input: Float32Array): Promise<Float32Array> {
    return new Promise((resolve, reject) => {
      this.requests.push({ input, resolve, reject });
      this.answerIfAllWait();
    });
  }

  private answerIfAllWait(): void {
    if (this.requests.length > 0 && this.requests.length >= this.working) void this.answer(this.requests.splice(0));
  }

  private async answer(requests: readonly Request[]): Promise<void> {
    const { input, output } = this.model.layouts;
    if (requests.length > 1 && this.takesBatches) {
      const rows = new Float32Array(requests.length * input.width);
      for (const [row, request] of requests.entries()) rows.set(request.input, row * input.width);
      const answers = await this.model.predict(rows).catch(() => undefined);
      if (answers?.length === requests.length * output.width) {
        for (const [row, { resolve }] of requests.entries())
          resolve(answers.slice(row * output.width, (row + 1) * output.width));
        return;
      }
      this.takesBatches = false;
    }
    for (const { input: row, resolve, reject } of requests) await this.model.predict(row).then(resolve, reject);
  }
}
