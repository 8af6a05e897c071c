import type { Anatomy, CharacterOptions, Controller } from "@ai4anim/controller";
import { type Character, describeCharacter } from "@ai4anim/retarget";
import { Euler, type Object3D, Quaternion, Vector3 } from "three";
import { BoneDriver } from "./bone-driver.js";
import { type BoneRig, keepVisible } from "./bone-rig.js";
import { creatureScale, driveCreature, skeletonOf } from "./creature-puppet.js";
import { LiveRetargeter } from "./live-retargeter.js";

const UP = new Vector3(0, 1, 0);

function yawOf(quaternion: Quaternion): number {
  return new Euler().setFromQuaternion(quaternion, "YXZ").y;
}

/** The place and size with which a character of the host's model starts where an object stands, and fits its legs. */
export function startOf({ position, quaternion }: Object3D, bones: BoneRig, host: Controller): CharacterOptions {
  const size = host.creature ? { scale: creatureScale(host, bones) } : { legLength: bones.character.legLength };
  return { position: position.toArray(), yaw: yawOf(quaternion), ...size };
}

/** How one model's poses get onto one humanoid. It keeps nothing from pose to pose. */
interface Binding {
  readonly anatomy: Anatomy;
  readonly scale: number;
  readonly retargeter: LiveRetargeter;
  readonly drivers: readonly BoneDriver[];
}

/** Clones share a binding, so that in a crowd it stays in the processor's cache. */
const bindings = new WeakMap<Character, Binding>();

/** Also puts the bones in the reference pose, in which those without a driver stay. */
function bind(bones: BoneRig, controller: Controller): Binding {
  const { anatomy, scale } = controller;
  const known = bindings.get(bones.character);
  if (known?.anatomy === anatomy && known.scale === scale) {
    bones.toLocal(bones.nodes, known.retargeter.reference);
    return known;
  }
  const source = describeCharacter(skeletonOf(controller));
  const retargeter = new LiveRetargeter(source, bones.character);
  bones.toLocal(bones.nodes, retargeter.reference);
  const binding = { anatomy, scale, retargeter, drivers: BoneDriver.bind(bones, retargeter) };
  bindings.set(bones.character, binding);
  return binding;
}

/** A three.js humanoid, or the creature that a model was trained on, that shows a controller's pose. */
export class Puppet {
  /** The bones that each pose sets. */
  readonly driven: readonly Object3D[];
  readonly poseBones: () => void;
  /** The object's, as they were left. */
  private readonly position = new Vector3();
  private readonly quaternion = new Quaternion();
  private readonly scale: Vector3;

  constructor(
    private readonly object: Object3D,
    bones: BoneRig,
    readonly controller: Controller,
  ) {
    this.scale = object.scale.clone();
    const { nodes } = bones;
    if (controller.creature) {
      this.driven = nodes;
      this.poseBones = driveCreature(bones, controller);
    } else {
      const { retargeter, drivers } = bind(bones, controller);
      this.driven = drivers.map(({ joint }) => nodes[joint]);
      this.poseBones = () => {
        retargeter.apply(controller.pose, object.position, object.quaternion);
        for (let i = 0; i < drivers.length; i++) drivers[i].update(nodes[drivers[i].joint]);
      };
    }
    keepVisible(object);
    this.place();
    this.poseBones();
  }

  /** Takes the controller to where the game has put the object since it was placed. */
  follow(): void {
    const { position, quaternion, scale, name } = this.object;
    if (!scale.equals(this.scale)) {
      this.scale.copy(scale);
      console.warn(
        `ai4anim: "${name}" was scaled after its stride was fitted, so its feet will slide. Scale it first.`,
      );
    }
    if (position.equals(this.position) && quaternion.equals(this.quaternion)) return;
    this.controller.teleport({ position, yaw: yawOf(quaternion) });
    this.position.copy(position);
    this.quaternion.copy(quaternion);
  }

  place(): void {
    const { root } = this.controller;
    this.position.copy(this.object.position.fromArray(root.position));
    this.quaternion.copy(this.object.quaternion.setFromAxisAngle(UP, root.yaw));
  }
}
