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
  /** Whether it names a side to go to. */
  readonly isSideways: boolean;
  /** The words that are left beside those for gaits and directions, as in "crouch". Empty for a plain gait or idle. */
  readonly manner: string;
}

const GAIT =
  /^(walk|run|runn|trot|trott|gallop|canter|jog|jogg|sprint|move|movement|locomotion|strafe|straf|sidestep|amble|pace)(s|ing)?$/;
const PASSAGE = /^(start|stop|turn|pivot)(s|ing)?$/;
const ASIDE = /^(back|bwd|left|right|straf|side|revers|[blr]$)/;
const SIDEWAYS = /^(left|right|straf|side)/;
const IDLE = /^(idle|idling|stand|standing|breathe|breathing|survey|wait)$/;
const ACTION =
  /^(jump|leap|fall|land|swim|swimm|fly|flap|glide|hover|death|die|dying|dead|attack|bite|hit|hurt|react|kick|punch|roll|dodge|dance|dancing|eat|sit|sitt|sleep|lay|lie|climb|enter|exit|to)(s|ing)?$/;
/** What the arms do alone: an action, unless the name also says that the legs walk. */
const HANDLING = /^(shoot|reload)(s|ing)?$/;
const FILLER =
  /^(loop|cycle|rm|root|motion|in|place|inplace|ip|anim|animation|action|take|clip|armature|mixamo|com|fwd|bwd|forwards?|backwards?|front|back|left|right|[a-z]|slow|fast|normal|\d+)$/;

function wordsOf(name: string): string[] {
  return name
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)/gu, " ")
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter(Boolean);
}

/** Reads the names of a pack's takes together: words that all of them share, such as the creature's, mean nothing. */
export function readTakeNames(names: readonly string[]): TakeName[] {
  // Blender puts the armature's name before a bar, and Unity's files have the model's before an at sign.
  const lists = names.map((name) => wordsOf(name.replace(/^.*[|@](?=.)/, "")));
  const isTelling = (word: string): boolean => [GAIT, PASSAGE, IDLE, ACTION].some((pattern) => pattern.test(word));
  const isShared = (word: string): boolean =>
    !isTelling(word) && !HANDLING.test(word) && lists.every((list) => list.includes(word));
  const stemOf = (word: string): string => {
    const stem = word.replace(/(ed|ing)$/, "");
    return lists.some((list) => list.includes(stem)) ? stem : word;
  };
  return lists.map((all) => {
    const words = all.filter((word) => !isShared(word));
    const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word));
    const kinds = [
      ["pose", /^(t?pose|bind)$/],
      ["action", ACTION],
      ["passage", PASSAGE],
      ["gait", GAIT],
      ["action", HANDLING],
      ["idle", IDLE],
    ] as const;
    const [walks, runs] = [has(/walk|sneak|creep/), has(/run|trot|gallop|canter|jog|sprint/)];
    // A looped jump is only the flight, and must not take the name of the controller's own jump.
    const said = (words.length > 0 ? words : all).filter((word, i) => i === 0 || word !== "loop" || has(/^jump$/));
    return {
      isRun: walks === runs ? undefined : runs,
      isAhead: (walks || runs) && !has(ASIDE) && !has(PASSAGE),
      isSideways: has(SIDEWAYS),
      label: said.join("-") || "take",
      kind: kinds.find(([, pattern]) => has(pattern))?.[0],
      manner: words
        .filter((word) => !isTelling(word) && !FILLER.test(word))
        .map(stemOf)
        .join("-"),
    };
  });
}
