/** Hips, two spine joints, neck, head; then collar, upper arm, forearm, hand, thigh, shin, foot and toes of one side. */
const NAMINGS = {
  mixamo:
    "mixamorig:Hips mixamorig:Spine mixamorig:Spine1 mixamorig:Neck mixamorig:Head mixamorig:<Side>Shoulder mixamorig:<Side>Arm mixamorig:<Side>ForeArm mixamorig:<Side>Hand mixamorig:<Side>UpLeg mixamorig:<Side>Leg mixamorig:<Side>Foot mixamorig:<Side>ToeBase",
  xsens:
    "Hips Chest Chest2 Neck Head <Side>Collar <Side>Shoulder <Side>Elbow <Side>Wrist <Side>Hip <Side>Knee <Side>Ankle <Side>Toe",
  unreal:
    "pelvis spine_01 spine_02 neck_01 head clavicle_<s> upperarm_<s> lowerarm_<s> hand_<s> thigh_<s> calf_<s> foot_<s> ball_<s>",
  acclaim:
    "root lowerback thorax lowerneck head <s>clavicle <s>humerus <s>radius <s>hand <s>femur <s>tibia <s>foot <s>toes",
  numbered: "j0 j1 j2 j3 j4 j5<s> j6<s> j7<s> j8<s> j9<s> j10<s> j11<s> j12<s>",
};

export interface WalkerOptions {
  naming?: keyof typeof NAMINGS;
  /** File units per metre. Default 100. */
  scale?: number;
  up?: "y" | "z";
  seconds?: number;
  fps?: number;
  /** Seconds of standing in a T-pose at the start. */
  tPose?: number;
  /** A frame in which the whole body jumps sideways. */
  glitchAt?: number;
  /** Metres that the floor lies above zero. */
  floor?: number;
}

type Triple = [number, number, number];

interface WalkerJoint {
  readonly slot: number;
  readonly side: number;
  readonly offset: Triple;
  readonly children: WalkerJoint[];
}

function chain(side: number, firstSlot: number, offsets: Triple[], ends: WalkerJoint[] = []): WalkerJoint {
  const [[x, y, z], ...rest] = offsets;
  return {
    slot: firstSlot,
    side,
    offset: [side * x, y, z],
    children: rest.length > 0 ? [chain(side, firstSlot + 1, rest, ends)] : ends,
  };
}

const ARMS = [1, -1].map((side) =>
  chain(side, 5, [
    [0.04, 0.15, 0],
    [0.14, 0, 0],
    [0.28, 0, 0],
    [0.25, 0, 0],
  ]),
);
const LEGS = [1, -1].map((side) =>
  chain(side, 9, [
    [0.09, -0.05, 0],
    [0, -0.44, 0],
    [0, -0.41, 0],
    [0, -0.06, 0.14],
  ]),
);
const HEAD = chain(1, 3, [
  [0, 0.2, 0],
  [0, 0.1, 0],
]);
const BODY = chain(
  1,
  0,
  [[0, 0, 0]],
  [
    chain(
      1,
      1,
      [
        [0, 0.12, 0],
        [0, 0.2, 0],
      ],
      [HEAD, ...ARMS],
    ),
    ...LEGS,
  ],
);

/** The BVH text of a crude walk along +Z at 1 m/s, for tests that need a humanoid and no outside data. */
export function walkerBvh(options: WalkerOptions = {}): string {
  const { naming = "mixamo", scale = 100, up = "y", seconds = 3, fps = 30, tPose = 0, glitchAt, floor = 0 } = options;
  const order: WalkerJoint[] = [];
  const describe = (joint: WalkerJoint): string[] => {
    const isRoot = order.push(joint) === 1;
    const name = NAMINGS[naming]
      .split(" ")
      [joint.slot].replace("<Side>", joint.side > 0 ? "Left" : "Right")
      .replace("<s>", joint.side > 0 ? "l" : "r");
    const channels = `CHANNELS ${isRoot ? "6 Xposition Yposition Zposition" : "3"} Xrotation Zrotation Yrotation`;
    const below = joint.children.length > 0 ? joint.children.flatMap(describe) : ["End Site", "{", "OFFSET 0 0 0", "}"];
    return [
      `${isRoot ? "ROOT" : "JOINT"} ${name}`,
      "{",
      `OFFSET ${joint.offset.map((value) => value * scale).join(" ")}`,
      channels,
      ...below,
      "}",
    ];
  };
  const header = describe(BODY);

  const rows = Array.from({ length: Math.round(seconds * fps) + 1 }, (_, frame) => {
    const time = Math.max(0, frame / fps - tPose);
    const amount = tPose > 0 ? Math.min(1, 2 * time) : 1;
    const angles = order.flatMap(({ slot, side }): Triple => {
      const swing = side * Math.sin(2 * Math.PI * time);
      const lift = Math.max(0, side * Math.cos(2 * Math.PI * time));
      const byJoint: Record<number, Triple> = {
        6: [20 * swing, -80 * side, 0],
        7: [0, 0, -side * (25 - 10 * swing)],
        9: [-14 * swing - 15 * lift, 0, 0],
        10: [2 + 45 * lift, 0, 0],
        11: [14 * swing - 2 - 20 * lift, 0, 0],
      };
      return slot === 0
        ? [up === "z" ? 90 : 0, 0, 0]
        : ((byJoint[slot] ?? [0, 0, 0]).map((angle) => angle * amount) as Triple);
    });
    const [x, y] = [
      frame === glitchAt ? 0.5 : 0,
      floor + 0.13 + 0.85 * Math.cos(0.244 * amount * Math.sin(2 * Math.PI * time)),
    ];
    return [...(up === "z" ? [x, -time, y] : [x, y, time]).map((value) => value * scale), ...angles]
      .map((value) => value.toFixed(5))
      .join(" ");
  });
  return ["HIERARCHY", ...header, "MOTION", `Frames: ${rows.length}`, `Frame Time: ${1 / fps}`, ...rows, ""].join("\n");
}
