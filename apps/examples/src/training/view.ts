// Plays the trainer's latest preview in a loop, and asks for the next without ever waiting for it.
import type { LossCurve } from "@ai4anim/ai";
import { Hierarchy } from "@ai4anim/animation";
import { createMannequin } from "@ai4anim/animation/mannequin";
import { ActorPose, COLORS, type Color, type Draw, type Entity, type Gui } from "@ai4anim/ecs";
import type { App } from "@ai4anim/launcher";
import { indices, quantile, vec3At } from "@ai4anim/math";
import { type Figure, FRAMERATE, LIFTS, type Preview, type Role, type ViewSettings } from "./preview.js";

const ROLES: Readonly<Record<Role, { color: Color; shift: number }>> = {
  truth: { color: COLORS.blue, shift: 0 },
  prediction: { color: COLORS.red, shift: 1 },
  input: { color: COLORS.gray, shift: -1 },
};
/** Between the figures, in their own size. */
const SPACING = 0.55;
/** Milliseconds between previews, each of which costs a few training steps. */
const REFRESH = 700;

const view: App<ViewSettings> = async ({ settings, read, renderer }) => {
  const fetchPreview = async (stop: number): Promise<Preview> =>
    JSON.parse(new TextDecoder().decode(await read(`preview/${stop}`)));
  const character = settings.skeleton && createCharacter(settings.skeleton);
  let liftStop = LIFTS.indexOf(settings.hasLift ? 0.5 : 0);
  let preview = await fetchPreview(liftStop);
  // The trainer outlives a page that is reloaded, so it says whether it is paused.
  let [isPaused, isAsking, askAt] = [preview.isPaused, false, 0];
  let figures: readonly Figure[] = [];
  let focus: Entity;

  const complain = (error: unknown): void =>
    renderer.notify(error instanceof Error ? error.message : `${error}`, "error");
  async function refresh(): Promise<void> {
    [isAsking, askAt] = [true, performance.now() + REFRESH];
    preview = await fetchPreview(liftStop);
    isAsking = false;
  }
  function tell(action: string): void {
    askAt = 0;
    read(action).catch(complain);
  }

  return {
    start({ scene }) {
      focus = scene.createEntity("Focus");
      const size = character?.size ?? 1.8;
      const reach = Math.max(
        ...preview.frames[0].map(({ role, rotations }) => (rotations ? Math.abs(ROLES[role].shift) : 0)),
      );
      const subjectWidth = character ? size * (2 * SPACING * reach + 0.5) : 2.4;
      Object.assign(renderer.camera, { target: focus, yaw: 0, subjectSize: size, subjectWidth, distance: 2.6 * size });
    },
    update({ time }) {
      if (!isAsking && performance.now() >= askAt) refresh().catch(complain);
      figures = preview.frames[Math.floor(time.totalTime * FRAMERATE) % preview.frames.length];
      const [x, , z] = character ? figures[0].positions : [0, 0, 0];
      const isJump = Math.hypot(x - focus.position[0], z - focus.position[2]) > 0.5;
      focus.setPosition([x, 0, z]);
      if (isJump) renderer.camera.cut();
    },
    draw(draw) {
      for (const figure of figures) {
        const { role, positions, rotations } = figure;
        const points = indices(positions.length / 3).map((i) => vec3At(positions, i));
        if (rotations) character?.draw(draw, figure);
        else draw.lineStrip(points, ROLES[role].color, role === "truth" ? 2 : 3);
      }
    },
    gui(gui) {
      gui.panel(`Training: ${settings.title}`, { width: 290 }, () => {
        showProgress(gui, preview);
        for (const role of new Set(figures.map(({ role }) => role))) gui.label(role, ROLES[role].color);
        if (!preview.result) {
          isPaused = gui.toggle("Pause training", isPaused);
          if (gui.changed) tell(isPaused ? "pause" : "resume");
        }
        if (character && gui.button("Next held-out clip")) tell("next");
        if (!settings.hasLift) return;
        liftStop = gui.slider("Lift", liftStop, { max: LIFTS.length - 1, step: 1, text: `${LIFTS[liftStop]} m` });
        if (gui.changed) askAt = 0;
      });
    },
  };
};

export default view;

function showProgress(gui: Gui, { step, steps, curves, result = [] }: Preview): void {
  // The plot spaces values evenly, so each curve is read at the steps of the first.
  const atCommonSteps = (curve: LossCurve): number[] =>
    curves[0].steps.map((at) => curve.values[curve.steps.findLastIndex((own) => own <= at)] ?? Number.NaN);
  gui.fillBar(`Step ${step} of ${steps}`, step / steps);
  gui.curvePlot(
    curves.map((curve) => ({ name: curve.kind, values: atCommonSteps(curve) })),
    { logarithmic: true, height: 170 },
  );
  for (const line of result) gui.label(line);
}

function createCharacter({ names, parents, positions, rotations }: NonNullable<ViewSettings["skeleton"]>): {
  size: number;
  draw(draw: Draw, figure: Figure): void;
} {
  const rest = { positions: Float32Array.from(positions), rotations: Float32Array.from(rotations) };
  const skeleton = { hierarchy: new Hierarchy(names, parents), rest };
  const body = createMannequin(skeleton);
  const spans = indices(3)
    .map((axis) => positions.filter((_, i) => i % 3 === axis))
    .map((values) => quantile(values, 1) - quantile(values, 0));
  const size = 1.1 * Math.max(...spans);
  const poses = { truth: new ActorPose(skeleton), prediction: new ActorPose(skeleton), input: new ActorPose(skeleton) };
  return {
    size,
    draw(draw, { role, positions, rotations = [] }) {
      const { color, shift } = ROLES[role];
      const pose = poses[role];
      pose.set(
        "positions",
        positions.map((value, i) => value + (i % 3 === 0 ? SPACING * size * shift : 0)),
      );
      pose.set("rotations", rotations);
      if (role === "prediction") {
        pose.restoreLengths();
        pose.restoreAlignments();
      }
      draw.model(body, pose, color);
    },
  };
}
