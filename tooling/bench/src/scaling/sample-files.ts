import { type Motion, motionsFromImport, writeMotionNpz } from "@ai4anim/animation";
import { writeGlb } from "@ai4anim/export";
import { readBvh } from "@ai4anim/import";
import { indices } from "@ai4anim/math";

// A chain of twenty joints that wave, in each format.
const JOINTS = indices(20);
const TICKS_PER_FRAME = 46_186_158_000 / 30;

const angle = (frame: number, joint: number, axis: number): string =>
  (20 * Math.sin(frame / 7 + joint + axis)).toFixed(4);
const angles = (frame: number, joint: number): string => [0, 1, 2].map((axis) => angle(frame, joint, axis)).join(" ");

function bvh(frames: number): string {
  const joints = JOINTS.map(
    (joint) => `${joint ? "JOINT" : "ROOT"} j${joint} {\nOFFSET 0 0.1 0\nCHANNELS 3 Xrotation Yrotation Zrotation\n`,
  );
  const rows = indices(frames).map((frame) => JOINTS.map((joint) => angles(frame, joint)).join(" "));
  return `HIERARCHY\n${joints.join("")}${"}\n".repeat(JOINTS.length)}MOTION\nFrames: ${frames}\nFrame Time: ${1 / 30}\n${rows.join("\n")}`;
}

function acclaim(frames: number): Record<string, string> {
  const bones = JOINTS.map(
    (joint) => `begin\nname j${joint}\ndirection 0 1 0\nlength 4\naxis 0 0 0 XYZ\ndof rx ry rz\nend\n`,
  );
  const links = JOINTS.map((joint) => `${joint ? `j${joint - 1}` : "root"} j${joint}\n`);
  const amc = indices(frames).map(
    (frame) => `${frame + 1}\n${JOINTS.map((joint) => `j${joint} ${angles(frame, joint)}\n`).join("")}`,
  );
  return { amc: amc.join(""), asf: `:bonedata\n${bones.join("")}:hierarchy\n${links.join("")}` };
}

function fbx(frames: number): string {
  const array = (name: string, valueAt: (frame: number) => unknown): string =>
    `${name}: *${frames} { a: ${indices(frames).map(valueAt)} }\n`;
  const times = array("KeyTime", (frame) => frame * TICKS_PER_FRAME);
  const objects = JOINTS.flatMap((joint) => [
    `Model: ${100 + joint}, "Model::j${joint}", "LimbNode" { Properties70: { P: "Lcl Translation", "", "", "", 0, 10, 0 } }`,
    `AnimationCurveNode: ${200 + joint}, "AnimCurveNode::R", "" { }`,
    `AnimationCurve: ${300 + joint}, "AnimCurve::", "" {\n${times}${array("KeyValueFloat", (frame) => angle(frame, joint, 0))}}`,
  ]);
  const links = JOINTS.map(
    (joint) =>
      `C: "OO",${100 + joint},${99 + joint}\nC: "OO",${200 + joint},2\nC: "OP",${200 + joint},${100 + joint},"Lcl Rotation"\nC: "OP",${300 + joint},${200 + joint},"d|X"`,
  );
  const take = 'AnimationStack: 1, "AnimStack::Wave", "" { }\nAnimationLayer: 2, "AnimLayer::Base", "" { }';
  return `; FBX 7.4.0\nObjects: {\n${take}\n${objects.join("\n")}\n}\nConnections: {\nC: "OO",2,1\n${links.join("\n")}\n}\n`;
}

const motion = (frames: number): Motion => motionsFromImport(readBvh(bvh(frames)))[0];

/** For each format, the contents of its files by extension. The first is the one to open. */
export const SAMPLE_WRITERS: Record<string, (frames: number) => Promise<Record<string, string | Uint8Array>>> = {
  BVH: async (frames) => ({ bvh: bvh(frames) }),
  FBX: async (frames) => ({ fbx: fbx(frames) }),
  AMC: async (frames) => acclaim(frames),
  GLB: async (frames) => ({ glb: await writeGlb(motion(frames)) }),
  NPZ: async (frames) => ({ npz: writeMotionNpz(motion(frames)) }),
};
