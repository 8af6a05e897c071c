import {
  between,
  branchOf,
  chainLength,
  clamp,
  FORWARD,
  indices,
  lerp,
  mean,
  UP,
  unit,
  type Vec3,
  v3,
  vec3,
  vec3At,
} from "@ai4anim/math";
import type { Creature } from "../anatomy/creature.js";
import { best, coordinate, heightOf } from "../anatomy/tree.js";
import { Frame, type Piece, rod, type Shape } from "./shapes.js";

/** Radii, in those of the trunk: at a part's base, and at its end. */
const TAPERS = {
  neck: [0.72, 0.46],
  leg: [0.52, 0.17],
  arm: [0.3, 0.15],
  tail: [0.3, 0.1],
  twig: [0.16, 0.07],
} as const;

/** An animal's body on a creature's skeleton at rest: a trunk with a chest, a head with a face, and tapering limbs. */
export function sculptCreature({ skeleton: { hierarchy, rest }, anatomy }: Creature): Piece[] {
  const { legs, arms, spine, look, tail, mirror, legLength, root } = anatomy;
  const { parents } = hierarchy;
  const at = (joint: number): Vec3 => vec3At(rest.positions, joint);
  const back = [0, ...spine];
  const halfWidth = mean(root.center.map((hip) => Math.abs(coordinate(rest, hip, 0))));
  const radius = Math.min(
    clamp(1.25 * halfWidth, 0.24 * legLength, 0.3 * legLength),
    0.9 * Math.max(...back.map((joint) => heightOf(rest, joint))),
  );
  const cell = radius / 9;
  const taper = (chain: readonly number[], [base, end]: readonly [number, number], power = 1): Shape[] => {
    const length = chainLength(rest, chain) || 1;
    const radiusAt = (i: number): number =>
      radius * lerp(end, base, (1 - chainLength(rest, chain.slice(0, i + 1)) / length) ** power);
    return chain
      .slice(1)
      .map((joint, i) => rod(chain[i], at(chain[i]), at(joint), [radiusAt(i), radiusAt(i + 1)], cell));
  };

  // The trunk hangs below the spine, from the hindmost legs to the foremost. It is deepest at the chest.
  const hang = Math.min(0.45 * radius, Math.max(0, heightOf(rest, 0) - 1.3 * radius));
  const hips = root.across.map(([left]) => v3(0, heightOf(rest, left), coordinate(rest, left, 2)));
  const isAmidBody = spine.length === 0 || Math.abs(heightOf(rest, 0) - heightOf(rest, spine[0])) > 1.5 * radius;
  const stations = [
    ...(isAmidBody ? [{ joint: 0, point: hips[hips.length - 1] }] : []),
    ...[...back.slice(Number(isAmidBody)), ...look.slice(0, 1)].map((joint) => ({ joint, point: at(joint) })),
  ].map(({ joint, point }, i, all) => {
    const share = i / Math.max(1, all.length - 1);
    const isNeck = joint === look[0];
    const girth = isNeck ? TAPERS.neck[0] : 0.92 - 0.3 * Math.sin(2 * Math.PI * share) * (share < 0.5 ? 0.4 : 0.6);
    return { joint, girth: girth * radius, point: vec3.scaleAndAdd(v3(), point, UP, isNeck ? 0 : -hang * girth) };
  });
  const trunk = stations.map(({ joint, point, girth }, i) => {
    const next = stations[i + 1] ?? stations[i];
    return rod(joint, point, next.point, [girth, next.girth], 0.3 * radius);
  });

  const head = look.at(-1);
  const face = head === undefined ? [] : branchOf(parents, head).filter((joint) => mirror[joint] === joint);
  const snout = best(face, (joint) => coordinate(rest, joint, 2));
  const toSnout = head === undefined || snout === undefined ? v3() : between(at(head), at(snout));
  const hasSnout = vec3.length(toSnout) > 0.8 * radius;
  const headSize = clamp(vec3.length(toSnout) / 1.6, radius, 1.3 * radius);
  const reach = hasSnout ? Math.min(vec3.length(toSnout) / headSize, 2.2) : 1.25;
  const skull =
    head === undefined ? undefined : new Frame(head, at(head), hasSnout ? unit(toSnout) : FORWARD, UP, headSize);
  const features = skull
    ? [
        skull.ellipsoid([0, 0.05, 0.2], [0.56, 0.56, 0.66], 0.2),
        skull.rod([0, -0.05, 0.4], [0, 0, reach - 0.2], [0.4, 0.22], 0.2),
      ]
    : [];
  const accents = skull
    ? [
        skull.ellipsoid([0, 0.08, reach - 0.05], [0.13, 0.11, 0.11], 0.01),
        ...[1, -1].map((side) => skull.ellipsoid([0.36 * side, 0.27, 0.55], [0.11, 0.11, 0.11], 0.01)),
      ]
    : [];

  const limbs = [
    ...legs.map(({ chain, soles }) => ({
      chain: hierarchy.chain(chain[0], soles[soles.length - 1]),
      radii: TAPERS.leg,
    })),
    ...arms.map(({ chain }) => ({ chain, radii: TAPERS.arm })),
  ];
  // Ears, horns, fingers and feathers: whatever else comes in pairs, but for the bones that lead to a limb.
  const twigs = indices(hierarchy.count).filter(
    (joint) =>
      (mirror[parents[joint]] !== parents[joint] || face.includes(parents[joint])) &&
      mirror[joint] !== joint &&
      !limbs.some(({ chain }) => branchOf(parents, joint).includes(chain[chain.length - 1])),
  );
  const bases = twigs.filter((joint) => !twigs.includes(parents[joint]));
  const twigOf = (base: number): Shape[] =>
    branchOf(parents, base).flatMap((joint) =>
      taper(
        [parents[joint], joint],
        joint === base || parents[joint] === base ? TAPERS.twig : [TAPERS.twig[1], TAPERS.twig[1]],
      ),
    );
  const tailGirth = clamp((0.3 * chainLength(rest, tail)) / legLength, TAPERS.tail[0], 0.75);
  const body = [...trunk, ...taper(look, TAPERS.neck), ...features, ...taper(tail, [tailGirth, TAPERS.tail[1]])];
  const pieces: Piece[] = [
    { shapes: body, cell: 1.2 * cell, material: "body" },
    ...limbs.map(
      ({ chain, radii }): Piece => ({
        shapes: taper(chain, radii, 1.8),
        cell: Math.max(cell, legLength / 70),
        material: "body",
      }),
    ),
    ...bases.map((base): Piece => ({ shapes: twigOf(base), cell: 0.7 * cell, material: "body" })),
    { shapes: accents, cell: 0.5 * cell, material: "accent" },
  ];
  return pieces.filter(({ shapes }) => shapes.length > 0);
}
