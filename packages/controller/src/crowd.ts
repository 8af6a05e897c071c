import { type Command, checkStyle } from "./command.js";
import { type CharacterOptions, Controller } from "./controller.js";
import type { Model } from "./model/model.js";

/** Rows that go through the network together. More would push the characters out of the processor's cache. */
const BATCH = 16;

/** A character that its crowd steps. */
export class CrowdMember extends Controller {
  /** Set it whenever you like; it holds until changed. */
  command: Command = {};
}

/** Many characters on one model, with one `step` for all. Each moves exactly as it would alone. */
export class Crowd {
  private readonly list: CrowdMember[] = [];
  private readonly model: Model;
  private readonly inputs: Float32Array;
  private readonly answers: Float32Array;
  private readonly rows: readonly Float32Array[];
  /** Those whose inputs are in the batch. */
  private readonly waiting: CrowdMember[] = [];
  private waitingCount = 0;
  private isReversed = false;
  /** Whether any member has something for its listeners, and those that do. */
  private hasNews = false;
  private readonly reporting: CrowdMember[] = [];

  /** It shares the model of `host`, who is not a member. */
  constructor(host: Controller) {
    this.model = host.simulation.model;
    this.model.requireEvaluator();
    const { input, output } = this.model.features;
    this.inputs = new Float32Array(BATCH * input.width);
    this.answers = new Float32Array(BATCH * output.width);
    this.rows = Array.from({ length: BATCH }, (_, row) =>
      this.answers.subarray(row * output.width, (row + 1) * output.width),
    );
  }

  get members(): readonly CrowdMember[] {
    return this.list;
  }

  add(options: CharacterOptions = {}): CrowdMember {
    const member = new CrowdMember(this.model, options);
    this.list.push(member);
    return member;
  }

  /** Returns whether it was a member. It can still be stepped by itself. */
  remove(member: CrowdMember): boolean {
    const at = this.list.indexOf(member);
    if (at >= 0) this.list.splice(at, 1);
    return at >= 0;
  }

  /** Advances every member by `dt` seconds, each by its own `command`. An unknown style throws and changes nothing. */
  step(dt: number): void {
    const { list } = this;
    for (let i = 0; i < list.length; i++) checkStyle(list[i].command.style, this.model.styles);
    this.waitingCount = 0;
    // Those who went last are still in the processor's cache, so they go first.
    this.isReversed = !this.isReversed;
    for (let i = 0; i < list.length; i++) {
      const member = list[this.isReversed ? list.length - 1 - i : i];
      member.beginStep(dt, member.command);
      this.advance(member);
      while (this.waitingCount === BATCH) this.answerWaiting();
    }
    while (this.waitingCount > 0) this.answerWaiting();
    if (this.hasNews) this.report();
  }

  /** In the members' order. A listener may add or remove some. */
  private report(): void {
    const { list, reporting } = this;
    this.hasNews = false;
    for (let i = list.length - 1; i >= 0; i--) if (list[i].simulation.hasNews) reporting.push(list[i]);
    while (reporting.length > 0) reporting.pop()?.report();
  }

  private advance(member: CrowdMember): void {
    const { simulation } = member;
    const input = simulation.advance();
    if (!input) {
      // At once, while the character is still in the processor's cache.
      simulation.show();
      this.hasNews ||= simulation.hasNews;
      return;
    }
    this.inputs.set(input, this.waitingCount * input.length);
    this.waiting[this.waitingCount++] = member;
  }

  /** Those that need the network again in this step stay in the batch. */
  private answerWaiting(): void {
    const { model, waiting, waitingCount } = this;
    model.requireEvaluator().run(this.inputs, this.answers, waitingCount);
    this.waitingCount = 0;
    for (let row = 0; row < waitingCount; row++) {
      waiting[row].simulation.answer(this.rows[row]);
      this.advance(waiting[row]);
    }
  }
}
