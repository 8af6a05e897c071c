import { OnnxNetwork } from "@ai4anim/ai";
import { Fabrik } from "@ai4anim/ik";
import { Biped } from "@ai4anim/locomotion";
import { clonePose, copyPose, v3, vec3, vec3At } from "@ai4anim/math";
import type { Work } from "../timing.js";

const FRAME = 1 / 60;
/** A whole number of the controller's predictions. */
const FRAMES_PER_CALL = 6;

/** From the rest pose each time, to a target that is as far off as the baseline's. */
export async function solveLeg(): Promise<Work> {
  const { hierarchy, rest } = (await Biped.load()).skeleton;
  const [hip, ankle] = hierarchy.indicesOf(["LeftUpLeg", "LeftFoot"]);
  const leg = new Fabrik({ parents: hierarchy.parents, rest }, hip, ankle);
  const target = vec3.add(v3(), vec3At(rest.positions, ankle), [0.05, 0.15, 0.15]);
  const pose = clonePose(rest);
  return { run: () => leg.solve(copyPose(pose, rest), target, { iterations: 10, threshold: 1e-3 }) };
}

/** The shipped model walks in circles, as the baseline's character does. */
export async function bipedFrames(count: number): Promise<Work> {
  const crowd = [await Biped.load()];
  crowd.push(...(await Promise.all(Array.from({ length: count - 1 }, (_, i) => crowd[0].spawn({ position: [i, 0] })))));
  let time = 0;
  const run = async (): Promise<void> => {
    for (let frame = 0; frame < FRAMES_PER_CALL; frame++, time += FRAME) {
      await Promise.all(
        crowd.map((biped, i) => biped.update(FRAME, { velocity: [Math.sin(time + i), Math.cos(time + i)] })),
      );
    }
  };
  return { run, share: 1 / (FRAMES_PER_CALL * count) };
}

/** Records the network's answers on a walk, and from then on replays them in its place. */
export async function framesWithoutNetwork(): Promise<Work> {
  const work = await bipedFrames(1);
  const { run } = OnnxNetwork.prototype;
  const answers: ReturnType<typeof run>[] = [];
  OnnxNetwork.prototype.run = function (inputs) {
    const answer = run.call(this, inputs);
    answers.push(answer);
    return answer;
  };
  while (answers.length < 630) await work.run();
  let next = 0;
  OnnxNetwork.prototype.run = () => answers[next++ % answers.length];
  return work;
}
