import { Motion, motionsFromImport, RigError, recogniseRig } from "@ai4anim/animation";
import { importFile, readBvh } from "@ai4anim/import";
import { angleBetween, DEGREE, localOffset, vec3 } from "@ai4anim/math";
import { describeCharacter, describePerformer, HumanoidRetargeter, importCharacter } from "@ai4anim/retarget";
import { expectClose, walkerBvh } from "@ai4anim/testing";
import { describe, expect, test } from "vitest";
import { fingers, HUMAN, holding, jointIn, numbered, skeletonOf } from "./bodies.js";

const [walk] = motionsFromImport(readBvh(walkerBvh({ scale: 1 })));
const walker = describePerformer([walk]);
const perform = (skeleton, options) =>
  new HumanoidRetargeter(walker, describeCharacter(skeleton, options)).retarget(walk);
const plain = skeletonOf();
const expected = perform(plain);
const FRAMES = [7, 50];
const at = (name) => HUMAN.find((row) => row[0] === name)[2];
const under = (name, parent) => [name, parent, at(name)];

/** The joints that it shares with the plain body must be where that has them. */
function expectPlainWalk(skeleton, options, joints = plain.plain.names.filter((name) => skeleton.plain.has(name))) {
  const result = perform(skeleton, options);
  for (const frame of FRAMES)
    for (const name of joints) {
      const [ours, theirs] = [jointIn(result, skeleton, name, frame), jointIn(expected, plain, name, frame)];
      expect(vec3.distance(ours.position, theirs.position), name).toBeLessThan(0.002);
    }
  return result;
}

const SPLIT_ARMS = [
  ["$A", "$Arm", [0.32, 1.42, 0]],
  under("$ForeArm", "$A"),
  ["$B", "$ForeArm", [0.6, 1.42, 0]],
  under("$Hand", "$B"),
];
const SPLIT_LEGS = [
  ["$C", "$UpLeg", [0.09, 0.705, 0.005]],
  under("$Leg", "$C"),
  ["$D", "$Leg", [0.09, 0.29, 0.005]],
  under("$Foot", "$D"),
];
const CONTROLS = [
  ["$FootCtrl", "Root", [0.09, 0, 0]],
  ["$HeelRoll", "$FootCtrl", [0.09, 0, -0.07]],
  ["$ToeRoll", "$HeelRoll", [0.09, 0, 0.13]],
];
const COAT = HUMAN.slice(1, 10).map(([name, parent, position]) => [
  `Coat:${name}`,
  name === "Hips" ? null : `Coat:${parent}`,
  position,
]);
const mirrored = (name) => name.replace(/Left|Right/, (side) => (side === "Left" ? "Right" : "Left"));

describe("a character walks as the plain one does", () => {
  test.for([
    ["with feet under the root", [under("$Foot", "Root")]],
    [
      "with feet under IK controls, and pole targets called knees",
      [...CONTROLS, under("$Foot", "$ToeRoll"), ["$Knee", "Root", [0.09, 0.5, 0.5]]],
    ],
    ["with feet that are the IK goals", [under("$Foot", "Root")], (name) => name.replace("Foot", "FootIK")],
    ["with a control of the foot's name beside it", [...CONTROLS, ["Rig:$Foot", "$ToeRoll", at("$Foot")]]],
    ["with hands under the root", [under("$Hand", "Root")]],
    ["with no hands", [["$Hand"]]],
    [
      "with no hands and no collarbones",
      [["$Hand"], ["$Shoulder"], under("$Arm", "Chest")],
      undefined,
      ["Head", "LeftFoot"],
    ],
    ["with hands by another name", [], (name) => name.replace("Hand", "Paw")],
    ["with no head", [["Head"]]],
    [
      "with no head or neck, and a cape",
      [["Head"], ["Neck"], ["Cape", "Chest", [0, 1.3, -0.12]], ["Cape2", "Cape", [0, 0.9, -0.15]]],
    ],
    ["with twist joints in all limbs", [...SPLIT_ARMS, ...SPLIT_LEGS]],
    ["with those and no names", [...SPLIT_ARMS, ...SPLIT_LEGS], numbered],
    ["with those, fingers and no names", [...SPLIT_ARMS, ...fingers()], numbered],
    ["with a twist joint in the forearm only and no names", SPLIT_ARMS.slice(2), numbered],
    ["with left and right misnamed", [], mirrored],
    [
      "with names as three.js leaves them",
      [],
      (name) => name.replace(/^(Left|Right)(.*)/, (_, side, part) => (part + side[0]).toLowerCase()),
    ],
  ])("%s", ([, changes, rename, joints]) => {
    expectPlainWalk(skeletonOf(changes, { rename }), {}, joints);
    expectPlainWalk(skeletonOf(changes, { rename, seed: 7 }), { skinCentres: centresOf(changes, 7) }, joints);
  });

  /** Skin on the middle of each forearm, which tells where one with no hand points. */
  function centresOf(changes, seed) {
    const { plain: names, rest } = skeletonOf(changes, { seed });
    return names.names.map((name, joint) =>
      /^(Left|Right)ForeArm$/.test(name)
        ? localOffset(rest, joint, names.indexOf(name.replace("Fore", ""))).map((value) => -value / 2)
        : undefined,
    );
  }

  test("with unnamed feet under the root, once a rig file names the five ends", () => {
    const skeleton = skeletonOf([under("$Foot", "Root")], { rename: numbered });
    expect(() => describeCharacter(skeleton)).toThrow(RigError);
    const ends = ["head", "leftHand", "rightHand", "leftFoot", "rightFoot"];
    const nameOf = (role) => skeleton.hierarchy.names[skeleton.plain.indexOf(role[0].toUpperCase() + role.slice(1))];
    expectPlainWalk(skeleton, { rig: { joints: Object.fromEntries(ends.map((role) => [role, nameOf(role)])) } });
  });

  test("with misnamed sides and no toes, by the skin of its feet", () => {
    const skeleton = skeletonOf([["$Toe"]], { rename: mirrored });
    const skinCentres = skeleton.plain.names.map((name) => (/Foot/.test(name) ? [0, -0.04, 0.05] : undefined));
    expectPlainWalk(skeleton, { skinCentres }, ["LeftHand", "RightHand"]);
  });
});

test("a forearm with no hand turns as one with a hand does", () => {
  const skeleton = skeletonOf([["$Hand"]]);
  const [ours, theirs] = [
    jointIn(perform(skeleton), skeleton, "LeftForeArm", 7),
    jointIn(expected, plain, "LeftForeArm", 7),
  ];
  expect(angleBetween(ours.turn, theirs.turn)).toBeLessThan(DEGREE);
});

test.for([
  [
    "a share bone",
    [["$Toe"], ["$ToeShareBone", "$Foot", at("$Toe")], ["$ToeBase", "$Foot", at("$Toe")]],
    undefined,
    "LeftToeBase",
  ],
  [
    "a heel, with no names",
    [["$Toe"], ["$Heel", "$Foot", [0.09, 0, -0.06]], ["$Ball", "$Foot", at("$Toe")]],
    numbered,
    "LeftBall",
  ],
])("the toes are told from %s", ([, changes, rename, toes]) => {
  const skeleton = skeletonOf(changes, { rename });
  expect(skeleton.plain.names[describeCharacter(skeleton).rig.leftToes]).toBe(toes);
});

describe("what is no part of the body moves with it", () => {
  const gapOf = (result, skeleton, a, b) =>
    vec3.distance(...[a, b].map((name) => jointIn(result, skeleton, name, 50).position));

  test.for([
    ["beside the body's", COAT],
    ["below its hips", COAT.with(0, ["Coat:Hips", "Hips", at("Hips")])],
  ])("an armature for clothes %s", ([, coat]) => {
    const skeleton = skeletonOf(coat);
    const result = expectPlainWalk(skeleton);
    for (const name of ["Hips", "Chest", "LeftForeArm", "RightHand"])
      expect(gapOf(result, skeleton, name, `Coat:${name}`)).toBeLessThan(1e-4);
  });

  test("a root and a control that carry skin, but not those that carry none", () => {
    const skeleton = skeletonOf([["$Pole", null, [0.09, 0.5, 0.5]]]);
    const centres = { Root: [0, 0.02, 0], LeftPole: [0, -0.1, -0.45] };
    const result = perform(skeleton, { skinCentres: skeleton.plain.names.map((name) => centres[name]) });
    expectClose(
      [gapOf(result, skeleton, "Root", "Hips"), gapOf(result, skeleton, "LeftPole", "LeftLeg")],
      [0.96, 0.49],
      1e-3,
    );
    expectClose(jointIn(result, skeleton, "RightPole", 50).position, [-0.09, 0.5, 0.5]);
  });
});

test.for([
  ["arms of two joints and no names", [["$Hand"]], numbered, /no joint is found for .*leftHand/],
  [
    "wings and no names",
    [
      ["$W", "Chest", [0.1, 1.4, -0.1]],
      ["$X", "$W", [0.4, 1.5, -0.2]],
      ["$Y", "$X", [0.7, 1.6, -0.3]],
    ],
    numbered,
    /no joint is found/,
  ],
  ["legs with no feet", [["$Foot"], ["$Toe"]], undefined, /no joint is found for .*leftFoot/],
  ["only its arms misnamed", [], (name) => (/Shoulder|Arm|Hand/.test(name) ? mirrored(name) : name), /opposite sides/],
  [
    "arms that could bend in two places",
    [
      ["$Arm", "$Shoulder", at("$Arm")],
      ["$ForeArm", "$Arm", [0.43, 1.42, 0]],
      ["$A", "$ForeArm", [0.5, 1.42, 0]],
      under("$Hand", "$A"),
    ],
    (name, joint) => (/Hand|Foot|Head/.test(name) ? name : numbered(name, joint)),
    /not clear which joints above "LeftHand" are leftUpperArm and leftLowerArm/,
  ],
])("a character with %s is refused", ([, changes, rename, message]) =>
  expect(() => describeCharacter(skeletonOf(changes, { rename }))).toThrow(message),
);

describe("in a glTF", () => {
  async function read({ hierarchy, rest }, { names = hierarchy.names, meshes = [], extensions }) {
    const nodes = names.map((name, joint) => ({
      name,
      children: hierarchy.childrenOf(joint),
      translation: hierarchy.isRoot(joint)
        ? [...rest.positions.subarray(3 * joint, 3 * joint + 3)]
        : localOffset(rest, hierarchy.parents[joint], joint),
    }));
    const json = {
      asset: { version: "2.0" },
      nodes: [...nodes, ...meshes.map((name) => ({ name }))],
      skins: [{ joints: [...names.keys()] }],
      extensions,
    };
    return importFile(new TextEncoder().encode(JSON.stringify(json)), { fileName: "hero.gltf" });
  }

  test("joints keep names that meshes and a second armature repeat, and a rig file may still use their numbers", async () => {
    const skeleton = skeletonOf(COAT);
    const file = await read(skeleton, {
      names: skeleton.plain.names.map((name) => name.replace("Coat:", "")),
      meshes: ["Head", "LeftFoot"],
    });
    const { rig, skeleton: found } = importCharacter(file, { joints: { head: "#5" } });
    expect([rig.head, rig.leftHand, rig.leftFoot].map((joint) => found.hierarchy.names[joint])).toEqual([
      "Head",
      "LeftHand",
      "LeftFoot",
    ]);
  });

  // The elbow is where no guess would put it.
  const odd = skeletonOf([...SPLIT_ARMS], { rename: numbered });
  const table = Object.entries({
    hips: "Hips",
    spine: "Spine",
    chest: "Chest",
    head: "Head",
    ...Object.fromEntries(
      ["Left", "Right"].flatMap((side) =>
        Object.entries({
          UpperArm: "Arm",
          LowerArm: "A",
          Hand: "Hand",
          UpperLeg: "UpLeg",
          LowerLeg: "Leg",
          Foot: "Foot",
        }).map(([role, name]) => [side.toLowerCase() + role, side + name]),
      ),
    ),
  }).map(([bone, name]) => ({ bone, node: odd.plain.indexOf(name) }));

  test.for([
    ["0", { VRM: { humanoid: { humanBones: table } } }],
    [
      "1",
      { VRMC_vrm: { humanoid: { humanBones: Object.fromEntries(table.map(({ bone, node }) => [bone, { node }])) } } },
    ],
  ])("the bone table of VRM %s is believed, for the character and for clips on it", async ([, extensions]) => {
    const { rig, skeleton } = importCharacter(await read(odd, { extensions }));
    expect([rig.leftLowerArm, rig.upperChest].map((joint) => odd.plain.names[joint])).toEqual(["LeftA", "Chest"]);
    expect(recogniseRig(new Motion({ name: "", framerate: 1, ...skeleton, ...skeleton.rest }))).toEqual(rig);
  });
});

test("a deep crouch with no rest pose is a person's if the hands have thumbs", () => {
  const turns = ["Left", "Right"].flatMap((side) => [
    [`${side}Arm`, side === "Left" ? -90 : 90, [0, 0, 1]],
    [`${side}Arm`, -50, [1, 0, 0]],
    [`${side}UpLeg`, -95, [1, 0, 0]],
    [`${side}Leg`, 50, [1, 0, 0]],
  ]);
  const crouch = (skeleton) =>
    new Motion({ ...holding(skeleton, [...turns, ["Hips", 55, [1, 0, 0]]]), rest: undefined });
  expect(() => recogniseRig(crouch(plain))).toThrow("it moves on four legs");
  expect(recogniseRig(crouch(skeletonOf(fingers()))).leftFoot).toBeDefined();
});
