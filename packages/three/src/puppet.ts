import { Hierarchy } from "@ai4anim/animation";
import type { Anatomy, CharacterOptions, Controller } from "@ai4anim/controller";
import { type Character, describeCharacter } from "@ai4anim/retarget";
import { Euler, type Object3D, Vector3 } from "three";
import { BoneDriver } from "./bone-driver.js";
import type { BoneRig } from "./bone-rig.js";
import { LiveRetargeter } from "./live-retargeter.js";

const UP = new Vector3(0, 1, 0);

/** The place and size with which a controller starts where an object stands, and fits its legs. */
export function startOf({ position, quaternion }: Object3D, { character }: BoneRig): CharacterOptions {
  const yaw = new Euler().setFromQuaternion(quaternion, "YXZ").y;
  return { position: [position.x, position.z], yaw, legLength: character.legLength };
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
function bind(bones: BoneRig, { anatomy, scale, skeleton: { hierarchy, rest } }: Controller): Binding {
  const known = bindings.get(bones.character);
  if (known?.anatomy === anatomy && known.scale === scale) {
    bones.toLocal(bones.nodes, known.retargeter.reference);
    return known;
  }
  const source = describeCharacter({ hierarchy: new Hierarchy(hierarchy.names, hierarchy.parents), rest });
  const retargeter = new LiveRetargeter(source, bones.character);
  bones.toLocal(bones.nodes, retargeter.reference);
  const binding = { anatomy, scale, retargeter, drivers: BoneDriver.bind(bones, retargeter) };
  bindings.set(bones.character, binding);
  return binding;
}

/** A three.js humanoid that shows a controller's pose. */
export class Puppet {
  private readonly binding: Binding;
  private readonly nodes: readonly Object3D[];

  constructor(
    private readonly object: Object3D,
    bones: BoneRig,
    readonly controller: Controller,
  ) {
    this.binding = bind(bones, controller);
    this.nodes = bones.nodes;
    // A skinned mesh's bounds are those of the pose that it was first drawn in.
    object.traverse((node) => {
      node.frustumCulled &&= !("isSkinnedMesh" in node);
    });
    this.show();
  }

  show(): void {
    const { nodes, object } = this;
    const { retargeter, drivers } = this.binding;
    const { root, pose } = this.controller;
    object.position.fromArray(root.position);
    object.quaternion.setFromAxisAngle(UP, root.yaw);
    retargeter.apply(pose, object.position, object.quaternion);
    for (let i = 0; i < drivers.length; i++) drivers[i].update(nodes[drivers[i].joint]);
  }
}
