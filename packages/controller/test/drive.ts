import { Controller, Crowd } from "@ai4anim/controller";
import { vec3At } from "@ai4anim/math";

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
