/** What a take's name says of it. */
export interface TakeName {
  /** Fit for a command, as in "tail-attack". */
  readonly label: string;
  /** Absent if the name does not tell. A "passage" is a start, a stop or a turn, and a "pose" is there for riggers. */
  readonly kind?: "gait" | "passage" | "idle" | "action" | "pose";
  /** Absent if the name does not tell a run from a walk. */
  readonly isRun?: boolean;
  /** Whether it names a walk or a run, and no other way than forward. */
  readonly isAhead: boolean;
  /** The words that are left beside those for gaits and directions, as in "crouch". Empty for a plain gait or idle. */
  readonly manner: string;
}

const GAIT =
  /^(walk|run|runn|trot|trott|gallop|canter|jog|jogg|sprint|move|movement|locomotion|strafe|straf|sidestep|amble|pace)(s|ing)?$/;
const PASSAGE = /^(start|stop|turn|pivot)(s|ing)?$/;
const ASIDE = /^(back|bwd|left|right|straf|side|revers|[blr]$)/;
const IDLE = /^(idle|idling|stand|standing|breathe|breathing|survey|wait)$/;
const ACTION =
  /^(jump|leap|fall|land|swim|swimm|fly|flap|glide|hover|death|die|dying|dead|attack|bite|hit|hurt|react|kick|punch|roll|dodge|dance|dancing|eat|sit|sitt|sleep|lay|lie|climb|shoot|reload|enter|exit|to)(s|ing)?$/;
const FILLER =
  /^(loop|cycle|rm|root|motion|in|place|inplace|ip|anim|animation|action|take|clip|armature|mixamo|com|fwd|bwd|forwards?|backwards?|back|left|right|[a-z]|slow|fast|normal|\d+)$/;

function wordsOf(name: string): string[] {
  return name
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/gu, " ")
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter(Boolean);
}

/** Reads the names of a pack's takes together: words that all of them share, such as the creature's, mean nothing. */
export function readTakeNames(names: readonly string[]): TakeName[] {
  const lists = names.map((name) => wordsOf(name.replace(/^.*\|(?=.)/, "")));
  const isTelling = (word: string): boolean => [GAIT, PASSAGE, IDLE, ACTION].some((pattern) => pattern.test(word));
  const isShared = (word: string): boolean => !isTelling(word) && lists.every((list) => list.includes(word));
  return lists.map((all) => {
    const words = all.filter((word) => !isShared(word));
    const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
    const kinds = [
      ["pose", /^(t?pose|bind)$/],
      ["action", ACTION],
      ["passage", PASSAGE],
      ["gait", GAIT],
      ["idle", IDLE],
    ] as const;
    const [walks, runs] = [has(/walk|sneak|creep/), has(/run|trot|gallop|canter|jog|sprint/)];
    // A looped jump is only the flight, and must not take the name of the controller's own jump.
    const said = (words.length > 0 ? words : all).filter((word, i) => i === 0 || word !== "loop" || has(/^jump$/));
    return {
      isRun: walks === runs ? undefined : runs,
      isAhead: (walks || runs) && !has(ASIDE) && !has(PASSAGE),
      label: said.join("-") || "take",
      kind: kinds.find(([, pattern]) => has(pattern))?.[0],
      manner: words.filter((word) => !isTelling(word) && !FILLER.test(word)).join("-"),
    };
  });
}
