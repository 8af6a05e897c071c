import { Controller, Crowd, type Detail } from "@ai4anim/controller";
import { Fabrik } from "@ai4anim/ik";
import { Biped } from "@ai4anim/locomotion";
import { clonePose, copyPose, indices, v3, vec3, vec3At } from "@ai4anim/math";
import type { Work } from "../timing.js";

export const FRAME: number = 1 / 60;
/** A whole number of the controller's predictions. */
const FRAMES_PER_CALL = 12;

/** From the rest pose each time, to a target that is as far off as the baseline's. */
export async function solveLeg(): Promise<Work> {
  const { hierarchy, rest } = (await Biped.load()).skeleton;
  const [hip, ankle] = hierarchy.indicesOf(["LeftUpLeg", "LeftFoot"]);
  const leg = new Fabrik({ parents: hierarchy.parents, rest }, hip, ankle);
  const target = vec3.add(v3(), vec3At(rest.positions, ankle), [0.05, 0.15, 0.15]);
  const pose = clonePose(rest);
  return { run: () => leg.solve(copyPose(pose, rest), target, { iterations: 10, threshold: 1e-3 }) };
}

/** Turns a command a little further round its circle, as the baseline's character is steered. */
export function circle(velocity: number[], seconds: number): void {
  velocity[0] = Math.sin(seconds);
  velocity[1] = Math.cos(seconds);
}

/** `count` characters, which `step` takes through one frame at a time in seconds. */
export function frames(count: number, step: (seconds: number) => void): Work {
  let frame = 0;
  const run = (): void => {
    for (let i = 0; i < FRAMES_PER_CALL; i++) step(FRAME * frame++);
  };
  return { run, share: 1 / (FRAMES_PER_CALL * count) };
}

export function bipedFrames(hero: Controller): Work {
  const command = { velocity: [0, 1] };
  return frames(1, (seconds) => {
    circle(command.velocity, seconds);
    hero.step(FRAME, command);
  });
}

export async function crowdFrames(count: number, detail: Detail): Promise<Work> {
  const crowd = new Crowd(await Controller.load());
  const velocities = indices(count).map(() => [0, 1]);
  for (const [i, velocity] of velocities.entries())
    Object.assign(crowd.add({ position: [i, 0] }), { detail, command: { velocity } });
  return frames(count, (seconds) => {
    for (let i = 0; i < count; i++) circle(velocities[i], seconds + i);
    crowd.step(FRAME);
  });
}

/** Records the network's answers on a walk, and from then on replays them in its place. */
export async function framesWithoutNetwork(): Promise<Work> {
  const hero = await Controller.load();
  const work = bipedFrames(hero);
  const evaluator = hero.simulation.model.requireEvaluator();
  const run = evaluator.run.bind(evaluator);
  const answers: Float32Array[] = [];
  evaluator.run = (input, output, rows) => {
    run(input, output, rows);
    answers.push(output.slice());
  };
  while (answers.length < 630) work.run();
  let next = 0;
  evaluator.run = (_, output) => output.set(answers[next++ % answers.length]);
  return work;
}
