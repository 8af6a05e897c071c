import { Matrix3, Matrix4, type Object3D, Quaternion, Vector3 } from "three";
import type { BoneRig } from "./bone-rig.js";
import type { LiveRetargeter } from "./live-retargeter.js";
import type { Part } from "./part.js";

const [back, relative] = [new Quaternion(), new Quaternion()];
const axis = new Vector3();

/** Keeps one bone on its part, where the bone's parent is on another. */
export class BoneDriver {
  /** The bone's own in the reference pose. */
  private readonly rotation: Quaternion;
  /** Takes an axis of rotation from the reference pose into the parent's space. */
  private readonly toParentAxes: Matrix3;
  /** The same for a point. Only a bone that does not hang from its parent needs its position set. */
  private readonly toParent?: Matrix4;
  /** From its part's origin. */
  private readonly offset: Vector3;

  private constructor(
    readonly joint: number,
    node: Object3D,
    private readonly part: Part,
    private readonly parentPart: Part,
    parentMatrix: Matrix4,
    origin: Vector3,
  ) {
    this.rotation = node.quaternion.clone();
    this.toParentAxes = new Matrix3().setFromMatrix4(new Matrix4().extractRotation(parentMatrix)).transpose();
    // An axis of rotation is reversed in a mirror.
    this.toParentAxes.multiplyScalar(Math.sign(parentMatrix.determinant()));
    this.offset = origin.sub(part.origin);
    if (part.anchor !== parentPart || this.offset.lengthSq() > 0) this.toParent = parentMatrix.clone().invert();
  }

  /** A driver for each bone that must be set again for other poses. The bones must be in the reference pose. */
  static bind(
    bones: BoneRig,
    { reference, partOf, ground }: Pick<LiveRetargeter, "reference" | "partOf" | "ground">,
  ): BoneDriver[] {
    return bones.nodes.flatMap((node, joint) => {
      const parentPart = partOf[bones.parents[joint]] ?? ground;
      if (partOf[joint] === parentPart) return [];
      const origin = new Vector3().fromArray(reference.positions, 3 * joint);
      return new BoneDriver(joint, node, partOf[joint], parentPart, bones.above(joint), origin);
    });
  }

  update(node: Object3D): void {
    const { part, parentPart, toParent } = this;
    relative.multiplyQuaternions(back.copy(parentPart.turn).conjugate(), part.turn);
    axis.set(relative.x, relative.y, relative.z).applyMatrix3(this.toParentAxes);
    node.quaternion.multiplyQuaternions(relative.set(axis.x, axis.y, axis.z, relative.w), this.rotation);
    if (!toParent) return;
    node.position.copy(this.offset).applyQuaternion(part.turn).add(part.position).sub(parentPart.position);
    node.position.applyQuaternion(back).add(parentPart.origin).applyMatrix4(toParent);
  }
}
