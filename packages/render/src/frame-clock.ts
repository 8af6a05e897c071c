import { quantile } from "@ai4anim/math";

/** A longer frame, as after loading a file, counts as this many seconds. */
const LONGEST_FRAME = 0.25;
const SLOW_FRAME = 1 / 24;
/** The least frames and seconds to judge the speed by. A median of these is not swayed by one stall. */
const [FRAMES_TO_JUDGE, SECONDS_TO_JUDGE] = [5, 0.7];

/** Times frames by the wall clock. */
export class FrameClock {
  /** Frames per second, once known. */
  rate: number | undefined;
  private last: number | undefined;
  private recent: number[] = [];
  private recentSeconds = 0;

  constructor(private readonly onSlow: () => void) {}

  /** Returns the seconds since the last call. `now` is in seconds. */
  tick(now: number): number {
    const elapsed = now - (this.last ?? now - 1 / 60);
    this.last = now;
    this.recent.push(elapsed);
    this.recentSeconds += elapsed;
    if (this.recent.length >= FRAMES_TO_JUDGE && this.recentSeconds >= SECONDS_TO_JUDGE) {
      const usual = quantile(this.recent, 0.5);
      this.rate = 1 / usual;
      [this.recent, this.recentSeconds] = [[], 0];
      if (usual > SLOW_FRAME) this.onSlow();
    }
    return Math.min(elapsed, LONGEST_FRAME);
  }
}
