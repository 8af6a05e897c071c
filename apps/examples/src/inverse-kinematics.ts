// The left arm reaches for a target. Drag the target, or the point that the elbow turns towards.
import { createMannequin } from "@ai4anim/animation/mannequin";
import { Actor, COLORS, type Entity, MeshRenderer, withOpacity } from "@ai4anim/ecs";
import type { App } from "@ai4anim/launcher";
import { copyPose } from "@ai4anim/math";
import { createBipedSkeleton } from "@ai4anim/retarget";

const inverseKinematics: App = () => {
  let actor: Actor;
  let target: Entity;
  let pole: Entity;
  return {
    start({ scene }) {
      const skeleton = createBipedSkeleton();
      actor = scene.createEntity("Character").addComponent(Actor, skeleton);
      actor.entity.addComponent(MeshRenderer, createMannequin(skeleton));
      target = scene.createEntity("Target", { position: [0.45, 1.45, 0.35] });
      pole = scene.createEntity("Elbow", { position: [0.7, 1.1, -0.3] });
    },
    update() {
      const { pose } = actor;
      copyPose(pose, pose.rest);
      pose.createFabrik("LeftArm", "LeftHand").solve(pose, target.position, { pole: pole.position });
      actor.syncToScene();
    },
    draw(draw) {
      draw.sphere(target.position, 0.06, withOpacity(COLORS.green, 0.5));
      draw.line(actor.pose.position("LeftForeArm"), pole.position, COLORS.gray);
    },
    gui(gui) {
      for (const entity of [target, pole]) gui.handle(entity, entity.name);
    },
  };
};

export default inverseKinematics;
