import { Component, type Draw, type Entity, type Gui, type Renderer, type Time } from "@ai4anim/ecs";
import type { ControlScript, ScriptSegment } from "@ai4anim/locomotion";
import { flat, messageOf, vec3 } from "@ai4anim/math";
import { playByKeys, showActions } from "./action-panel.js";
import type { Casting } from "./casting.js";
import { showChoices } from "./choices.js";
import { showHelp } from "./controls-help.js";
import { Overlays } from "./overlays.js";
import { Recordings } from "./recordings.js";
import type { RecordingDriver } from "./replay.js";
import type { Stage } from "./stage.js";
import { HUMAN_SPEEDS, type Speeds, Steering, scriptedCommand, startedSegments } from "./steering.js";

const LARGEST_CROWD = 1000;

/** Puts a character in the user's hands. Given a script, it plays that until they first steer. It must come before its stage. */
export class BipedDemo extends Component {
  style: string;
  crowdSize = 0;
  /** As they would be for a person. */
  private speeds: Speeds = { ...HUMAN_SPEEDS };
  private readonly overlays = new Overlays();
  private readonly steering: Steering;
  private readonly recordings: Recordings;
  private readonly firstView: { yaw: number; pitch: number };
  private wantsRestart = false;
  private raising: Promise<void> | undefined;

  constructor(
    entity: Entity,
    public stage: Stage,
    private readonly casting: Casting,
    private readonly renderer: Renderer,
    private script: ControlScript | undefined,
  ) {
    super(entity);
    const { camera } = renderer;
    this.steering = new Steering(renderer, entity);
    this.recordings = new Recordings(renderer);
    this.style = stage.biped.styles[0];
    this.firstView = { yaw: camera.yaw, pitch: camera.pitch };
    camera.target = entity;
    stage.frame(camera);
  }

  get driver(): RecordingDriver {
    return this.stage.driver;
  }

  override async update({ totalTime, deltaTime }: Time): Promise<void> {
    const {
      casting,
      renderer: { input },
    } = this;
    if (input.droppedFiles.length > 0) casting.open(input.droppedFiles);
    const next = await casting.takeStage(this.entity.scene);
    if (next) await this.changeStage(next);
    if (input.wasPressed("KeyG")) this.recordings.save(this.stage.record());
    if (this.wantsRestart || input.wasPressed("KeyR")) await this.restart();
    this.overlays.update(input);
    this.readStyle();
    playByKeys(input, this.stage.biped);
    if (casting.wantedAction !== undefined) this.stage.biped.play(casting.wantedAction);
    casting.wantedAction = undefined;
    this.steer(totalTime, deltaTime);
    this.updateCrowd(deltaTime);
  }

  override draw(draw: Draw): void {
    const { stage } = this;
    stage.draw(draw, this.renderer.camera);
    this.overlays.draw(draw, stage.biped, stage.puppet.figure, stage.size);
  }

  override gui(gui: Gui): void {
    const { stage, renderer, casting } = this;
    const hint = (key: string): string => (renderer.input.hasTouch ? "" : ` (${key})`);
    gui.panel("Style", {}, () => this.showStyle(gui));
    gui.panel("Actions", {}, () => showActions(gui, stage.biped));
    gui.panel("Crowd", { x: 1 }, () => this.showCrowd(gui));
    gui.panel("Character", { x: 1 }, () => this.showCast(gui));
    gui.panel("Controls", { y: 1 }, () => showHelp(gui, renderer.input, stage.biped));
    gui.panel("Show", { x: 1 }, () => {
      this.overlays.gui(gui, hint);
      const hasPlayground = gui.toggle("Playground", stage.hasPlayground);
      if (gui.changed) stage.hasPlayground = hasPlayground;
    });
    gui.panel("Last minute", { x: 1 }, () => {
      if (this.recordings.gui(gui, stage, hint)) this.wantsRestart = true;
    });
    if (casting.loading) gui.panel("", { x: 0.5 }, () => gui.label(`Loading ${casting.loading}…`));
    gui.touchControls?.([
      { button: "PadSouth", label: "Jump" },
      { button: "PadRightTrigger", label: "Run" },
    ]);
  }

  private readStyle(): void {
    const { input } = this.renderer;
    const { styles } = this.stage.biped;
    const step =
      Number(input.wasPressed("KeyE", "PadRightShoulder")) - Number(input.wasPressed("KeyQ", "PadLeftShoulder"));
    const numbered = styles.find((_, i) => input.wasPressed(`Digit${i + 1}`));
    this.style = numbered ?? styles.at((styles.indexOf(this.style) + step) % styles.length) ?? this.style;
  }

  private steer(time: number, dt: number): void {
    const { biped, driver, paces } = this.stage;
    const speeds = { walk: this.speeds.walk * paces.walk, run: this.speeds.run * paces.run };
    const steered = this.steering.read(biped.root, speeds, dt);
    if (steered) this.script = undefined;
    const scripted = this.script && scriptedCommand(this.script, time);
    const started = this.script ? startedSegments(this.script, time - dt, time) : [];
    for (const { action } of started) if (action !== undefined) biped.play(action);
    if (scripted) this.style = scripted.style ?? biped.styles[0];
    const { velocity = [0, 0], facing } = steered ?? scripted ?? {};
    const scale = scripted ? biped.scale : 1;
    driver.command = { velocity: Array.from(velocity, (value) => value * scale), facing, style: this.style };
  }

  private updateCrowd(dt: number): void {
    const { stage, renderer } = this;
    if (this.crowdSize > 0 && !stage.bystanders) {
      this.raising ??= stage
        .raiseCrowd()
        .catch((error) => {
          this.crowdSize = 0;
          renderer.notify(messageOf(error), "error");
        })
        .finally(() => {
          this.raising = undefined;
        });
    }
    stage.bystanders?.update(dt, this.crowdSize, renderer.camera);
  }

  private async changeStage(next: Stage): Promise<void> {
    const last = this.stage;
    this.recordings.keep(last);
    next.hasPlayground = last.hasPlayground;
    this.stage = next;
    await last.dispose();
    const { styles, actions } = next.biped;
    if (!styles.includes(this.style)) this.style = styles[0];
    const fits = ({ style, action }: ScriptSegment): boolean =>
      (!style || styles.includes(style)) && (!action || actions.includes(action));
    if (!this.script?.segments.every(fits)) this.script = undefined;
    next.frame(this.renderer.camera);
  }

  private async restart(): Promise<void> {
    const { stage, renderer } = this;
    const isKept = this.recordings.keep(stage);
    await stage.driver.restart();
    [this.wantsRestart, this.style, this.speeds] = [false, stage.biped.styles[0], { ...HUMAN_SPEEDS }];
    Object.assign(renderer.camera, this.firstView, renderer.camera.mode === "third-person" && { yaw: 0 });
    stage.frame(renderer.camera);
    renderer.notify(
      isKept ? 'Started over. What you played can still be saved, under "Last minute".' : "Started over.",
    );
  }

  private showStyle(gui: Gui): void {
    const { speeds } = this;
    const { biped, paces } = this.stage;
    const inMetres = (speed: number): string => `${speed.toFixed(1)} m/s`;
    this.style = showChoices(gui, biped.styles, this.style) ?? this.style;
    speeds.walk = gui.slider("Walk", speeds.walk, {
      min: 0.4,
      max: 2,
      step: 0.1,
      text: inMetres(speeds.walk * paces.walk),
    });
    speeds.run = gui.slider("Run", speeds.run, { min: 2, max: 4.5, step: 0.1, text: inMetres(speeds.run * paces.run) });
    const speed = vec3.length(flat(biped.root.velocity));
    gui.fillBar(`Now ${inMetres(speed)}`, speed / (speeds.run * paces.run));
  }

  private showCrowd(gui: Gui): void {
    const { bystanders } = this.stage;
    this.crowdSize = gui.slider("Others", this.crowdSize, { max: LARGEST_CROWD, step: 20 });
    if (!bystanders?.count) return;
    const { cost, count } = bystanders;
    gui.label(`${cost.toFixed(1)} ms a frame, ${Math.round((1000 * cost) / count)} µs each`);
  }

  private showCast(gui: Gui): void {
    const { casting, renderer } = this;
    const { model } = casting.cast;
    const chosen = showChoices(gui, [...casting.models.keys()], model);
    if (chosen && chosen !== model) casting.chooseModel(chosen);
    if (this.stage.costume && gui.button("Back to the mannequin")) casting.useMannequin();
    if (renderer.chooseFiles && gui.button("Open your own…")) renderer.chooseFiles();
    gui.label(`${renderer.input.hasTouch ? "Open" : "Drop"} a character, clips or a model.`);
  }
}
