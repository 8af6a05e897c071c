import { Quaternion, Vector3 } from "three";

/** Joints that move as one. Places are relative to the character's root, along the axes of the world. */
export class Part {
  /** From the reference pose. */
  readonly turn = new Quaternion();
  readonly position = new Vector3();
  /** Its position in the reference pose. */
  readonly origin = new Vector3();
  /** From the anchor's origin to its own. */
  readonly bone = new Vector3();

  /** `anchor` is the part that it hangs from. */
  constructor(
    origin: ArrayLike<number>,
    readonly anchor?: Part,
  ) {
    this.origin.fromArray(origin);
    if (anchor) this.bone.subVectors(this.origin, anchor.origin);
  }

  /** Puts it at the end of its bone. */
  hang(): void {
    if (this.anchor) this.position.copy(this.bone).applyQuaternion(this.anchor.turn).add(this.anchor.position);
  }
}
