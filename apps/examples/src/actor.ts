// A skinned character that spins. The "Scene" panel shows its skeleton.
import { createMannequin } from "@ai4anim/animation/mannequin";
import { Actor, MeshRenderer } from "@ai4anim/ecs";
import type { App } from "@ai4anim/launcher";
import { DEGREE, quatFromYaw } from "@ai4anim/math";
import { createBipedSkeleton } from "@ai4anim/retarget";

const spinningActor: App = () => {
  let actor: Actor;
  let [yaw, degreesPerSecond] = [0, 120];
  return {
    start({ scene }) {
      const skeleton = createBipedSkeleton();
      actor = scene.createEntity("Character").addComponent(Actor, skeleton);
      actor.entity.addComponent(MeshRenderer, createMannequin(skeleton));
    },
    update({ time }) {
      yaw += degreesPerSecond * DEGREE * time.deltaTime;
      actor.entity.setRotation(quatFromYaw(yaw));
      actor.syncFromScene();
    },
    gui(gui) {
      degreesPerSecond = gui.slider("Degrees per second", degreesPerSecond, { min: -360, max: 360, step: 10 });
    },
  };
};

export default spinningActor;
