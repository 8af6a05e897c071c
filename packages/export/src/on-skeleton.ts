import { Motion, type Skeleton } from "@ai4anim/animation";
import {
  compose,
  createPose,
  inverted,
  localOffset,
  quatAt,
  rotated,
  setQuatAt,
  setVec3At,
  vec3,
  vec3At,
} from "@ai4anim/math";

/** A clip on another file's copy of its skeleton. Joints are matched by name, and those that the clip lacks follow their parents. */
export function onSkeleton(motion: Motion, { hierarchy, rest }: Skeleton): Motion {
  const frames = createPose(motion.frameCount * hierarchy.count);
  const sources = hierarchy.names.map((name) => motion.hierarchy.names.indexOf(name));
  for (let frame = 0; frame < motion.frameCount; frame++) {
    const [pose, base] = [motion.frame(frame), frame * hierarchy.count];
    for (const joint of hierarchy.parentFirst) {
      const [source, parent] = [sources[joint], hierarchy.parents[joint]];
      let [position, rotation] =
        source < 0
          ? [vec3At(rest.positions, joint), quatAt(rest.rotations, joint)]
          : [vec3At(pose.positions, source), quatAt(pose.rotations, source)];
      if (source < 0 && parent >= 0) {
        const above = quatAt(frames.rotations, base + parent);
        position = rotated(localOffset(rest, parent, joint), above);
        vec3.add(position, position, vec3At(frames.positions, base + parent));
        rotation = compose(above, compose(inverted(quatAt(rest.rotations, parent)), rotation));
      }
      setVec3At(frames.positions, base + joint, position);
      setQuatAt(frames.rotations, base + joint, rotation);
    }
  }
  return new Motion({ ...motion, hierarchy, rest, ...frames });
}
