export interface CritterOptions {
  /** Pairs of legs. Default 2. */
  pairs?: number;
  /** Seconds a stride, and metres a stride; 0 stands. Default 1 and 0.6. */
  period?: number;
  stride?: number;
  /** The share of a stride for which a foot is down. Default 0.6. */
  duty?: number;
  /** Default 1. */
  strides?: number;
  /** Whether it leaves the spot. Default false. */
  travels?: boolean;
  /** Joints are numbered, in place of named. */
  nameless?: boolean;
  /** Paws hang from the root, as from IK controls. */
  loosePaws?: boolean;
  /** Degrees about +Y from +Z that it faces. */
  yaw?: number;
}

interface Bone {
  readonly name: string;
  readonly offset: readonly number[];
  /** A position and a pitch in radians, at a share of the stride. */
  readonly move?: (phase: number) => readonly number[];
  readonly children: readonly Bone[];
}

const [BONE, HIP_HEIGHT, PAW_HEIGHT] = [0.28, 0.5, 0.02];

/** The BVH text, in metres, of a creature with exact footwork and legs of 0.56 m, for tests that need no outside data. */
export function critterBvh(options: CritterOptions = {}): string {
  const {
    pairs = 2,
    period = 1,
    stride = 0.6,
    duty = 0.6,
    strides = 1,
    travels,
    nameless,
    loosePaws,
    yaw = 0,
  } = options;
  const bone = (name: string, offset: number[], ...children: Bone[]): Bone => ({ name, offset, children });
  const paws: Bone[] = [];
  const leg = (pair: number, side: number): Bone => {
    const name = (part: string): string => `${part}${pair}_${side > 0 ? "L" : "R"}`;
    const reach = (phase: number): { z: number; y: number; thigh: number; knee: number } => {
      const at = (phase + (pair + (side > 0 ? 0 : 1)) / 2) % 1;
      const swing = Math.max(0, (at - duty) / (1 - duty));
      const z = stride * (swing * swing * (3 - 2 * swing) - at + duty / 2);
      const y = PAW_HEIGHT + (stride > 0 ? 0.1 * Math.sin(Math.PI * swing) : 0);
      const half = Math.acos(Math.min(1, Math.hypot(z, HIP_HEIGHT - y) / (2 * BONE)));
      return { z, y, thigh: -Math.atan2(z, HIP_HEIGHT - y) - half, knee: 2 * half };
    };
    const toe = bone(name("Toe"), [0, -0.01, 0.06]);
    const [x, z] = [0.12 * side, 0.5 * pair];
    const loose = (phase: number): number[] => [x, reach(phase).y, z + reach(phase).z, 0];
    const level = (phase: number): number[] => [0, -BONE, 0, -reach(phase).thigh - reach(phase).knee];
    const paw = loosePaws
      ? { ...bone(name("Paw"), [x, HIP_HEIGHT - 2 * BONE, z], toe), move: loose }
      : { ...bone(name("Paw"), [0, -BONE, 0], toe), move: level };
    if (loosePaws) paws.push(paw);
    const shin = bone(name("Shin"), [0, -BONE, 0], ...(loosePaws ? [] : [paw]));
    const bent = { ...shin, move: (phase: number) => [...shin.offset, reach(phase).knee] };
    return { ...bone(name("Thigh"), [x, 0, 0], bent), move: (phase) => [x, 0, 0, reach(phase).thigh] };
  };
  const head = bone("Neck", [0, 0.1, 0.12], bone("Head", [0, 0.12, 0.1], bone("Nose", [0, -0.03, 0.18])));
  const tail = bone("Tail1", [0, 0.02, -0.1], bone("Tail2", [0, 0, -0.2], bone("Tail3", [0, -0.03, -0.2])));
  const spine = (pair: number): Bone =>
    pair < pairs
      ? bone(
          `Back${pair}`,
          [0, 0, 0.25],
          bone(`Chest${pair}`, [0, 0, 0.25], leg(pair, 1), leg(pair, -1), spine(pair + 1)),
        )
      : head;
  const hips = bone("Hips", [0, HIP_HEIGHT, 0], leg(0, 1), leg(0, -1), spine(1), tail);

  const order: Bone[] = [];
  const describe = (joint: Bone): string[] => [
    `${order.push(joint) === 1 ? "ROOT" : "JOINT"} ${nameless ? `j${order.length}` : joint.name}`,
    `{\nOFFSET ${joint.offset.join(" ")}\nCHANNELS 5 Xposition Yposition Zposition Yrotation Xrotation`,
    ...joint.children.flatMap(describe),
    "}",
  ];
  const header = describe(bone("Root", [0, 0, 0], hips, ...paws));
  const rows = Array.from({ length: Math.round(30 * period * strides) + 1 }, (_, frame) => {
    const phase = frame / (30 * period);
    const [way, angle] = [travels ? stride * phase : 0, (yaw * Math.PI) / 180];
    const joints = order.slice(1).flatMap(({ offset, move }) => {
      const [x, y, z, pitch] = move?.(phase) ?? [...offset, 0];
      return [x, y, z, 0, (pitch * 180) / Math.PI];
    });
    return [way * Math.sin(angle), 0, way * Math.cos(angle), yaw, 0, ...joints].map((x) => x.toFixed(5)).join(" ");
  });
  return ["HIERARCHY", ...header, "MOTION", `Frames: ${rows.length}`, `Frame Time: ${1 / 30}`, ...rows, ""].join("\n");
}
