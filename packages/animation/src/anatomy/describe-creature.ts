import type { Creature } from "./creature.js";

/** For people to read: a creature's size, and the joints of each of its parts. */
export function describeCreature({ skeleton, anatomy }: Creature): string[] {
  const { legs, arms, spine, look, tail, legLength } = anatomy;
  const { names } = skeleton.hierarchy;
  const line = (joints: readonly number[]): string => joints.map((joint) => names[joint]).join(" > ");
  const span = (joints: readonly number[]): string =>
    joints.length > 2 ? `${names[joints[0]]} > … > ${names[joints[joints.length - 1]]}` : line(joints);
  const isLeft = (_: unknown, i: number): boolean => i % 2 === 0;
  return [
    `${legs.length} legs of ${legLength.toPrecision(3)} m, ${names.length} joints from ${names[0]} down`,
    ...legs
      .filter(isLeft)
      .map(({ chain, soles }) => `left leg ${line(chain)}, standing on ${soles.map((at) => names[at]).join(" and ")}`),
    ...arms.filter(isLeft).map(({ chain }) => `left arm ${line(chain)}`),
    Object.entries({ spine, head: look, tail })
      .map(([part, joints]) => (joints.length > 0 ? `${part} ${span(joints)}` : `no ${part}`))
      .join("; "),
  ];
}
