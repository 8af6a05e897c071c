import { HUMANOID_ROLES } from "@ai4anim/animation";
import { createPose, indices, type Parents, type Pose, quatAt, type Vec3, vec3At } from "@ai4anim/math";
import type { Character, Retargeter } from "@ai4anim/retarget";

/** The skeleton that overlays draw. It takes the controller's poses, and answers in world space. */
export interface Figure {
  readonly parents: Parents;
  bones(pose: Pose): Pose;
  /** Where some of the controller's joints are on the figure. Nothing for one that it lacks, such as toes. */
  places(pose: Pose, joints: readonly number[]): (Vec3 | undefined)[];
}

export function controllerFigure(parents: Parents): Figure {
  return {
    parents,
    bones: (pose) => pose,
    places: ({ positions }, joints) => joints.map((joint) => vec3At(positions, joint)),
  };
}

/** The joints of the body alone. Roots and control bones stay at the origin, and would be drawn across the floor. */
export function characterFigure(controller: Character, { rig, anatomy }: Character, retargeter: Retargeter): Figure {
  const withRoles = HUMANOID_ROLES.map((role) => rig[role]);
  const shown = indices(anatomy.count).filter((joint) =>
    [joint, ...anatomy.ancestorsOf(joint)].some((above) => withRoles.includes(above)),
  );
  const counterparts = new Map(HUMANOID_ROLES.map((role) => [controller.rig[role], rig[role]]));
  const whole = createPose(anatomy.count);
  return {
    parents: anatomy.select(shown).parents,
    bones(pose) {
      const { positions, rotations } = retargeter.apply(whole, pose);
      return {
        positions: Float32Array.from(shown.flatMap((joint) => vec3At(positions, joint))),
        rotations: Float32Array.from(shown.flatMap((joint) => quatAt(rotations, joint))),
      };
    },
    places(pose, joints) {
      const { positions } = retargeter.apply(whole, pose);
      return joints
        .map((joint) => counterparts.get(joint))
        .map((own) => (own === undefined ? undefined : vec3At(positions, own)));
    },
  };
}
