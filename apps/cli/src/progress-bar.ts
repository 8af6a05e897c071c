import type { TrainingProgress } from "@ai4anim/locomotion/train";
import { lerp } from "@ai4anim/math";
import { SingleBar } from "cli-progress";

/** Steps that the shown loss is averaged over. */
const LOSS_WINDOW = 100;
/** Milliseconds between lines when the output is a log and not a terminal. */
const LOG_INTERVAL = 15_000;

/** A bar on standard error. */
export function createBar(format: string): SingleBar {
  return new SingleBar({ format, barsize: 30, noTTYOutput: true, notTTYSchedule: LOG_INTERVAL });
}

/** Shows the loss and the time left. */
export class TrainingBar {
  private readonly bar = createBar("Training [{bar}] {value}/{total}  loss {loss}  {left} left");
  private first: { step: number; time: number } | undefined;
  private loss = 0;

  show({ step, steps, loss }: TrainingProgress): void {
    this.first ??= { step, time: performance.now() };
    const done = step - this.first.step;
    this.loss = lerp(this.loss, loss, 1 / Math.min(done + 1, LOSS_WINDOW));
    const seconds = Math.round((((performance.now() - this.first.time) / 1000) * (steps - step)) / done);
    const left = done === 0 ? "?" : `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
    const payload = { loss: this.loss.toFixed(4), left };
    if (this.bar.isActive) this.bar.update(step, payload);
    else this.bar.start(steps, step, payload);
  }

  /** Lets `write` have lines of its own. The bar goes on below them with the next step. */
  interrupt(write: () => void): void {
    this.bar.stop();
    write();
  }

  close(): void {
    this.bar.stop();
  }
}
