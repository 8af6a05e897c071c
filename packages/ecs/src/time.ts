/** An engine's clock, in seconds. */
export class Time {
  /** Of the present step, after scaling. */
  deltaTime = 0;
  totalTime = 0;
  /** Below 1 is slow motion, and 0 is a pause. */
  scale = 1;

  /** @internal */
  advance(dt: number): void {
    this.deltaTime = dt * this.scale;
    this.totalTime += this.deltaTime;
  }
}
