import { describeCreature } from "@ai4anim/animation/internal";
import { DEGREE, quantile, sum } from "@ai4anim/math";
import type { Pack, Skipped, Survey, SurveyedPerformer } from "./survey.js";

/** In seconds. */
const LEAST_TO_STEER = 30;

/** A report for people: what was found, what is skipped and why, and what is left. */
export function describeSurvey({ root, creature, pack, performers, clips, skipped, warnings }: Survey): string {
  const fileCount = (list: readonly SurveyedPerformer[]): string =>
    counted(new Set(list.flatMap((performer) => performer.files)).size, "clip");
  const rigs = groupBy(performers, ({ joints, unitName, up }) => {
    const limb = (...roles: string[]): string => roles.flatMap((role) => joints[role] ?? []).join(" > ");
    return `${unitName}, ${up.toUpperCase()} up; leg ${limb("leftUpperLeg", "leftLowerLeg", "leftFoot", "leftToes")}; arm ${limb("leftUpperArm", "leftLowerArm", "leftHand")}`;
  });
  const secondsOf = (list: Survey["clips"]): string => duration(sum(list.map((clip) => clip.motion.duration)));
  const styles = groupBy(clips, (clip) => clip.style).map(([style, list]) => `${style} ${secondsOf(list)}`);
  const [made, recorded] = [true, false].map((isMade) => clips.filter((clip) => Boolean(clip.isMade) === isMade));
  const using = [
    ...(made.length > 0 ? [`${secondsOf(made)} of travelling takes, made from those gaits`] : []),
    ...(recorded.length > 0
      ? [`${secondsOf(recorded)} in ${counted(recorded.length, "part")}, and their mirror images`]
      : []),
  ];
  return [
    `Found ${creature ? "a creature" : fileCount(performers)} in ${root}:`,
    ...(creature ? describeCreature(creature).map((line) => `  ${line}`) : []),
    ...rigs.flatMap(([rig, list]) => [
      `  ${fileCount(list)} of ${counted(list.length, "humanoid skeleton")}, such as ${list[0].files[0]}, at ${[...new Set(list.flatMap((performer) => performer.framerates))].join(" and ")} fps`,
      `    ${rig}`,
      ...describeFloors(list.flatMap((performer) => performer.floors)),
    ]),
    ...(pack ? describePack(pack) : []),
    ...warnings.map((warning) => `Warning: ${warning}`),
    ...describeSkipped(skipped),
    `Using ${using.join(", and ")}. Styles: ${styles.join(", ")}.`,
    ...(sum(clips.map(({ motion }) => motion.duration)) < LEAST_TO_STEER
      ? ["Warning: that is too little to steer well. Add minutes of capture, or a loop of a walk."]
      : []),
  ].join("\n");
}

/** What became of each take. */
export function describePack({ takes }: Pack): string[] {
  const isOneFile = takes.every(({ entry }) => entry.file === takes[0].entry.file);
  const actions = takes.flatMap(({ action }) => action?.name ?? []);
  return [
    ...takes
      .filter(({ action }) => !action)
      .map(({ name, entry, use }) => `Take ${isOneFile ? (entry.take ?? name) : name}: ${use}`),
    ...(actions.length > 0 ? [`${counted(actions.length, "other take")}, kept as actions:`, ...wrap(actions)] : []),
  ];
}

export function describeSkipped(skipped: readonly Skipped[]): string[] {
  return groupBy(skipped, ({ reason }) => reason).flatMap(([reason, list]) => {
    const files = groupBy(list, ({ file }) => file).map(([file, parts]) => {
      const ranges = parts.flatMap(({ part }) => part?.frames.join("-") ?? []);
      const details = [...ranges, ...parts.flatMap(({ sameAs }) => (sameAs === undefined ? [] : `as ${sameAs}`))];
      return details.length > 0 ? `${file} (${details.join(", ")})` : file;
    });
    const seconds = sum(list.map(({ part }) => part?.seconds ?? 0));
    return [
      `Skipped ${seconds > 0 ? `${duration(seconds)} of ` : ""}${counted(files.length, "file")}: ${reason}`,
      ...wrap(files),
    ];
  });
}

function describeFloors(floors: SurveyedPerformer["floors"]): string[] {
  if (floors.length === 0) return [];
  const heights = floors.map(({ height }) => 100 * height);
  const tilt = quantile(
    floors.map(({ slopeX, slopeZ }) => Math.atan(Math.hypot(slopeX, slopeZ)) / DEGREE),
    0.5,
  );
  return [
    `    floor at ${Math.round(quantile(heights, 0))} to ${Math.round(quantile(heights, 1))} cm, tilted by about ${tilt.toFixed(1)} degrees; now level at 0`,
  ];
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), []);
  for (const item of items) groups.get(keyOf(item))?.push(item);
  return [...groups];
}

function wrap(items: readonly string[]): string[] {
  const WIDTH = 110;
  const lines: string[] = [];
  for (const item of items) {
    if (lines.length > 0 && lines[lines.length - 1].length + item.length < WIDTH)
      lines[lines.length - 1] += `, ${item}`;
    else lines.push(`  ${item}`);
  }
  return lines;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function duration(seconds: number): string {
  return seconds < 120 ? `${seconds.toFixed(1)} s` : `${(seconds / 60).toFixed(1)} min`;
}
