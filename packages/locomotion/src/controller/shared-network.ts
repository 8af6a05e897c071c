import { InputError } from "@ai4anim/math";
import { allFinite } from "@ai4anim/math/internal";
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

  /** `input` must stay as it is until the answer comes. */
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
    const rows = requests.length > 1 ? new Float32Array(requests.length * input.width) : requests[0].input;
    for (let row = 0; row < requests.length; row++) rows.set(requests[row].input, row * input.width);
    try {
      const answers = await this.model.run(rows);
      for (const [row, { resolve, reject }] of requests.entries()) {
        const answer = answers.subarray(row * output.width, (row + 1) * output.width);
        // One character's bad answer does not fail the others.
        if (allFinite(answer)) resolve(answer);
        else reject(this.model.notFiniteError());
      }
    } catch (error) {
      for (const { reject } of requests) reject(error);
    }
  }
}
