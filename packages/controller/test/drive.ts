import { Controller, Crowd } from "@ai4anim/controller";
import { clonePose, mean, vec3, vec3At } from "@ai4anim/math";

export const host = await Controller.load();
export const { rest } = host.skeleton;
export const { names } = host.skeleton.hierarchy;
export const at = (pose, name) => vec3At(pose.positions, names.indexOf(name));

/** Another character on the shipped model, to be stepped by itself. */
export const spawn = (options) => new Crowd(host).add(options);

export function play(hero, seconds, command, afterFrame = () => {}) {
  for (let frame = 0; frame < 60 * seconds; frame++) {
    hero.step(1 / 60, command);
    afterFrame(frame);
  }
}

/** The pose's exact bits, as text that is quick to compare. */
export const bits = ({ pose }) =>
  [pose.positions, pose.rotations].map(({ buffer }) => Buffer.from(buffer).toString("hex")).join();

/** The pose after each frame. */
export function record(hero, seconds, command, afterFrame = () => {}) {
  const poses = [];
  play(hero, seconds, command, (frame) => {
    poses.push(clonePose(hero.pose));
    afterFrame(frame);
  });
  return poses;
}

/** The furthest that the hips or the head are from midway between their places 1/30 s before and after. */
export function worstPop(poses) {
  const pop = (name, i) =>
    vec3.distance(at(poses[i + 2], name), vec3.lerp([], at(poses[i], name), at(poses[i + 4], name), 0.5));
  return Math.max(...poses.slice(4).flatMap((_, i) => [pop("Hips", i), pop("Head", i)]));
}

/** In m/s: the mean over the poses of the slowest ankle's or toe's speed over ground that moves by `drift` a frame. */
export function slide(poses, drift = [0, 0, 0]) {
  const speed = (name, i) => {
    const [x, , z] = vec3.subtract([], at(poses[i + 1], name), at(poses[i], name));
    return 60 * Math.hypot(x - drift[0], z - drift[2]);
  };
  return mean(poses.slice(1).map((_, i) => Math.min(...SOLES.map((name) => speed(name, i)))));
}

export const SOLES = ["LeftFoot", "LeftToeBase", "RightFoot", "RightToeBase"];
