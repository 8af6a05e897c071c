import { between, boneVector, type Pose, UP, unit, type Vec3, v3, vec3, vec3At } from "@ai4anim/math";
import { rejectAxis } from "@ai4anim/math/internal";
import { type HumanoidRig, leftAcross, legLength, midpointOf, SIDES, type Side } from "../rig/humanoid-rig.js";
import { Frame, type Piece, rod, type Shape } from "./shapes.js";

// Sizes are in metres, for a figure whose thigh and shin together are this long. They scale with the skeleton's.
const MODEL_LEG = 0.865;

/** An athletic adult on the joints of a rig, in a pose with its limbs apart. */
export class HumanoidSculptor {
  private readonly size: number;
  private readonly left: Vec3;
  private readonly up: Vec3;
  private readonly forward: vec3;

  constructor(
    private readonly pose: Pose,
    private readonly rig: HumanoidRig,
  ) {
    this.size = legLength(pose, rig) / MODEL_LEG;
    this.left = leftAcross(pose, rig, "UpperLeg");
    const up = unit(rejectAxis(between(midpointOf(pose, rig, "Foot"), vec3At(pose.positions, rig.head)), this.left));
    // A standing figure is given a level head and flat feet, however its joints lean.
    this.up = unit(rejectAxis(up[1] > 0.95 ? UP : up, this.left));
    this.forward = vec3.cross(v3(), this.left, this.up);
  }

  pieces(): Piece[] {
    const body = [
      ...this.trunk(),
      ...SIDES.flatMap((side) => [...this.arm(side), ...this.leg(side), ...this.foot(side)]),
    ];
    const piece = (shapes: Shape[], cell: number, material: Piece["material"] = "body"): Piece => ({
      shapes,
      cell: cell * this.size,
      material,
    });
    return [
      piece(body, 0.016),
      piece(this.head(), 0.01),
      piece(this.visor(), 0.007, "accent"),
      ...SIDES.map((side) => piece(this.hand(side), 0.006)),
    ];
  }

  private at(joint: number): Vec3 {
    return vec3At(this.pose.positions, joint);
  }

  /** X to the left, Y up and Z forward. */
  private upright(joint: number, origin: vec3 = this.at(joint)): Frame {
    return new Frame(joint, origin, this.forward, this.up, this.size);
  }

  /** Z along the bone and Y towards the front; also the bone's length in model metres. */
  private along(joint: number, end: number): [Frame, number] {
    const bone = boneVector(this.pose, joint, end);
    return [new Frame(joint, this.at(joint), bone, this.forward, this.size), vec3.length(bone) / this.size];
  }

  private trunk(): Shape[] {
    const { pose, rig, size } = this;
    const [hips, shoulders] = [midpointOf(pose, rig, "UpperLeg"), midpointOf(pose, rig, "UpperArm")];
    const height = vec3.distance(hips, shoulders) / size;
    const hipWidth = Math.max(0.08, vec3.distance(hips, this.at(rig.leftUpperLeg)) / size);
    const chestWidth = Math.max(0.16, vec3.distance(shoulders, this.at(rig.leftUpperArm)) / size);
    const level = (joint: number | undefined, share: number): Frame =>
      this.upright(joint ?? rig.upperChest ?? rig.hips, vec3.lerp(v3(), hips, shoulders, share));
    const [pelvis, waist, ribs, chest] = [
      level(rig.hips, 0.08),
      level(rig.spine, 0.38),
      level(rig.chest, 0.62),
      level(rig.upperChest, 0.82),
    ];
    const neck = rig.neck ?? rig.head;
    return [
      pelvis.ellipsoid([0, 0, -0.004], [hipWidth + 0.05, 0.23 * height, 0.096], 0.03),
      pelvis.ellipsoid([0, -0.04, -0.022], [hipWidth + 0.045, 0.085, 0.086], 0.025),
      waist.ellipsoid([0, 0, 0.01], [hipWidth + 0.034, 0.3 * height, 0.086], 0.04),
      ribs.ellipsoid([0, 0, 0.012], [0.73 * chestWidth, 0.27 * height, 0.096], 0.04),
      chest.ellipsoid([0, 0, 0.004], [0.85 * chestWidth, 0.26 * height, 0.102], 0.04),
      chest.ellipsoid([0, 0.05, 0.004], [0.92 * chestWidth, 0.075, 0.086], 0.03),
      rod(
        neck,
        vec3.scaleAndAdd(v3(), shoulders, this.up, 0.03 * size),
        this.at(rig.head),
        [0.054 * size, 0.046 * size],
        0.025 * size,
      ),
      ...SIDES.map((side) => {
        const nape = vec3.scaleAndAdd(v3(), shoulders, this.up, 0.055 * size);
        return rod(
          rig[`${side}Shoulder`] ?? rig.upperChest ?? rig.hips,
          nape,
          this.at(rig[`${side}UpperArm`]),
          [0.04 * size, 0.04 * size],
          0.025 * size,
        );
      }),
    ];
  }

  private head(): Shape[] {
    const head = this.upright(this.rig.head);
    return [
      head.ellipsoid([0, 0.092, 0.008], [0.076, 0.088, 0.096], 0.03),
      head.ellipsoid([0, 0.03, 0.038], [0.056, 0.072, 0.062], 0.03),
      head.rod([0, 0.07, 0.094], [0, 0.045, 0.106], [0.006, 0.011], 0.016),
      ...[1, -1].map((x) => head.ellipsoid([0.074 * x, 0.066, -0.002], [0.009, 0.026, 0.016], 0.008)),
    ];
  }

  private visor(): Shape[] {
    return [this.upright(this.rig.head).ellipsoid([0, 0.084, 0.046], [0.074, 0.034, 0.066], 0.01)];
  }

  private arm(side: Side): Shape[] {
    const { rig } = this;
    const [upper, upperLength] = this.along(rig[`${side}UpperArm`], rig[`${side}LowerArm`]);
    const [lower, lowerLength] = this.along(rig[`${side}LowerArm`], rig[`${side}Hand`]);
    return [
      upper.ellipsoid([0, 0, 0.03], [0.053, 0.055, 0.078], 0.015),
      upper.rod([0, 0, 0.03], [0, 0, upperLength], [0.042, 0.034], 0.012),
      upper.ellipsoid([0, 0.003, 0.55 * upperLength], [0.04, 0.046, 0.33 * upperLength], 0.012),
      lower.rod([0, 0, 0], [0, 0, lowerLength - 0.012], [0.033, 0.022], 0.006),
      lower.ellipsoid([0, 0, 0.3 * lowerLength], [0.036, 0.04, 0.34 * lowerLength], 0.015),
    ];
  }

  /** Relaxed, with the thumb forward and the palm towards the body. */
  private hand(side: Side): Shape[] {
    const wrist = this.rig[`${side}Hand`];
    const hand = new Frame(
      wrist,
      this.at(wrist),
      boneVector(this.pose, this.rig[`${side}LowerArm`], wrist),
      this.forward,
      this.size,
    );
    const palmward = side === "left" ? -1 : 1;
    const digit = (radius: number, ...knuckles: Vec3[]): Shape[] => {
      const points = knuckles.map(([x, y, z]): Vec3 => [palmward * x, y, z]);
      return points
        .slice(1)
        .map((end, i) =>
          hand.rod(points[i], end, [radius * (1 - 0.1 * i), radius * (0.9 - 0.1 * i)], i === 0 ? 0.006 : 0.002),
        );
    };
    const fingers = [
      [0.03, 0.95],
      [0.01, 1],
      [-0.01, 0.95],
      [-0.029, 0.78],
    ].flatMap(([y, length]) =>
      digit(
        0.0105,
        [0, 0.9 * y, 0.08],
        [0.012 * length, y, 0.08 + 0.048 * length],
        [0.034 * length, y, 0.08 + 0.076 * length],
        [0.054 * length, y, 0.08 + 0.086 * length],
      ),
    );
    return [
      hand.ellipsoid([0, 0, 0.002], [0.021, 0.023, 0.032], 0.01),
      hand.ellipsoid([0, 0, 0.056], [0.016, 0.041, 0.05], 0.016),
      ...fingers,
      ...digit(0.014, [0.006, 0.02, 0.028], [0.018, 0.046, 0.06], [0.03, 0.052, 0.088], [0.04, 0.05, 0.106]),
    ];
  }

  private leg(side: Side): Shape[] {
    const { rig } = this;
    const [thigh, thighLength] = this.along(rig[`${side}UpperLeg`], rig[`${side}LowerLeg`]);
    const [shin, shinLength] = this.along(rig[`${side}LowerLeg`], rig[`${side}Foot`]);
    return [
      thigh.rod([0, 0, 0.03], [0, 0, thighLength], [0.072, 0.047], 0.015),
      thigh.ellipsoid([0, 0.01, 0.42 * thighLength], [0.069, 0.076, 0.45 * thighLength], 0.012),
      shin.rod([0, 0, 0], [0, 0, shinLength], [0.046, 0.028], 0.006),
      shin.ellipsoid([0, -0.016, 0.3 * shinLength], [0.048, 0.051, 0.28 * shinLength], 0.02),
    ];
  }

  private foot(side: Side): Shape[] {
    const [ankle, toes] = [this.rig[`${side}Foot`], this.rig[`${side}Toes`]];
    const toBall =
      toes === undefined ? vec3.scale(v3(), this.forward, 0.135 * this.size) : boneVector(this.pose, ankle, toes);
    const ahead = rejectAxis(toBall, this.up);
    const ball = Math.max(0.08, vec3.length(ahead) / this.size);
    // How far the sole is below the ankle.
    const depth = Math.max(0.06, 0.02 - vec3.dot(toBall, this.up) / this.size);
    const [foot, tip] = [ankle, toes ?? ankle].map(
      (joint) => new Frame(joint, this.at(ankle), ahead, this.up, this.size),
    );
    return [
      foot.rod([0, 0, 0], [0, 0.036 - depth, -0.024], [0.029, 0.033], 0.012),
      foot.rod([0, -0.4 * depth, 0], [0, 0.03 - depth, 0.45 * ball], [0.026, 0.024], 0.012),
      foot.rod([0, -0.008, 0.008], [0, 0.027 - depth, ball - 0.02], [0.028, 0.022], 0.015),
      ...[1, -1].map((x) =>
        foot.rod([0.006 * x, 0.029 - depth, -0.01], [0.022 * x, 0.025 - depth, ball - 0.01], [0.023, 0.02], 0.015),
      ),
      tip.ellipsoid([0, 0.022 - depth, ball + 0.018], [0.044, 0.02, 0.054], 0.012),
    ];
  }
}
