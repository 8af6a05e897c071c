import type { Anatomy, CharacterOptions, Controller } from "@ai4anim/controller";
import { type Character, describeCharacter } from "@ai4anim/retarget";
import { Euler, type Object3D, Vector3 } from "three";
import { BoneDriver } from "./bone-driver.js";
import type { BoneRig } from "./bone-rig.js";
import { creatureScale, driveCreature, skeletonOf } from "./creature-puppet.js";
import { LiveRetargeter } from "./live-retargeter.js";

const UP = new Vector3(0, 1, 0);

/** The place and size with which a character of the host's model starts where an object stands, and fits its legs. */
export function startOf({ position, quaternion }: Object3D, bones: BoneRig, host: Controller): CharacterOptions {
  const yaw = new Euler().setFromQuaternion(quaternion, "YXZ").y;
  const size = host.creature ? { scale: creatureScale(host, bones) } : { legLength: bones.character.legLength };
  return { position: [position.x, position.z], yaw, ...size };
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
  private readonly drive: () => void;

  constructor(
    private readonly object: Object3D,
    bones: BoneRig,
    readonly controller: Controller,
  ) {
    this.drive = controller.creature ? driveCreature(bones, controller) : driveHumanoid(object, bones, controller);
    // A skinned mesh's bounds are those of the pose that it was first drawn in.
    object.traverse((node) => {
      node.frustumCulled &&= !("isSkinnedMesh" in node);
    });
    this.show();
  }

  show(): void {
    const { root } = this.controller;
    this.object.position.fromArray(root.position);
    this.object.quaternion.setFromAxisAngle(UP, root.yaw);
    this.drive();
  }
}

function driveHumanoid(object: Object3D, bones: BoneRig, controller: Controller): () => void {
  const { retargeter, drivers } = bind(bones, controller);
  const { nodes } = bones;
  return () => {
    retargeter.apply(controller.pose, object.position, object.quaternion);
    for (let i = 0; i < drivers.length; i++) drivers[i].update(nodes[drivers[i].joint]);
  };
}
