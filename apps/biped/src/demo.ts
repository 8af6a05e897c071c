import { Component, type Draw, type Entity, type Gui, type Renderer, type Time } from "@ai4anim/ecs";
import type { Biped, ControlScript } from "@ai4anim/locomotion";
import { vec3 } from "@ai4anim/math";
import { stampedName } from "@ai4anim/render";
import type { CharacterWithBody } from "@ai4anim/retarget";
import { showHelp } from "./controls-help.js";
import { Overlays } from "./overlays.js";
import { Puppet } from "./puppet.js";
import { RecordingDriver } from "./replay.js";
import { type Speeds, Steering, scriptedCommand } from "./steering.js";

/** Puts a character in the user's hands. Given a script, it plays that until they first steer. */
export class BipedDemo extends Component {
  readonly driver: RecordingDriver;
  style: string;
  private readonly puppet: Puppet;
  private script: ControlScript | undefined;
  /** At human size. */
  private readonly speeds: Speeds = { walk: 1.3, run: 3.3 };
  private readonly overlays = new Overlays();
  private readonly steering: Steering;
  private wantsRestart = false;

  constructor(
    entity: Entity,
    private readonly biped: Biped,
    private readonly renderer: Renderer,
    { script, character }: { script?: ControlScript; character?: CharacterWithBody } = {},
  ) {
    super(entity);
    // Made after this entity, so that it moves after the input is read.
    const driven = entity.scene.createEntity("Controller");
    this.driver = driven.addComponent(RecordingDriver, biped);
    this.puppet = (character ? entity.scene.createEntity("Character") : driven).addComponent(Puppet, biped, character);
    this.script = script;
    const { camera } = renderer;
    // A cartoon's head may be far above where its legs would put it.
    const heights =
      character &&
      [character.rig.head, character.rig.leftFoot].map((joint) => character.stance.positions[3 * joint + 1]);
    const size = Math.max(biped.scale, heights ? (heights[0] - heights[1]) / 1.3 : 0);
    for (const measure of ["subjectSize", "aimHeight", "distance"] as const) camera[measure] *= size;
    camera.target = entity;
    this.steering = new Steering(renderer, entity);
    this.style = biped.styles[0];
  }

  override async update({ totalTime, deltaTime }: Time): Promise<void> {
    const { biped, renderer } = this;
    const { input } = renderer;
    const step =
      Number(input.wasPressed("KeyE", "PadRightShoulder")) - Number(input.wasPressed("KeyQ", "PadLeftShoulder"));
    const numbered = biped.styles.find((_, i) => input.wasPressed(`Digit${i + 1}`));
    this.style =
      numbered ?? biped.styles.at((biped.styles.indexOf(this.style) + step) % biped.styles.length) ?? this.style;
    this.overlays.update(input);
    if (input.wasPressed("KeyG")) this.save();
    if (this.wantsRestart || input.wasPressed("KeyR")) {
      this.wantsRestart = false;
      await this.driver.restart();
      renderer.camera.cut();
    }

    const steered = this.steering.read(biped.root, this.speeds, deltaTime);
    if (steered) this.script = undefined;
    const scripted = this.script && scriptedCommand(this.script, totalTime);
    if (scripted) this.style = scripted.style ?? biped.styles[0];
    const { velocity = [0, 0], facing } = steered ?? scripted ?? {};
    this.driver.command = { velocity: Array.from(velocity, (value) => value * biped.scale), facing, style: this.style };
  }

  override draw(draw: Draw): void {
    this.overlays.draw(draw, this.biped, this.puppet.figure);
  }

  override gui(gui: Gui): void {
    const { biped, speeds } = this;
    const place = { width: 230 };
    gui.panel("Controls", place, () => showHelp(gui, this.renderer.input));
    gui.touchControls([{ button: "PadRightTrigger", label: "Run" }]);
    gui.panel("Style", place, () => {
      for (const [i, style] of biped.styles.entries()) {
        if (i % 2 === 0) gui.row([1, 1]);
        gui.toggle(i < 9 ? `${style} (${i + 1})` : style, style === this.style);
        if (gui.changed) this.style = style;
      }
      gui.row([1]);
      speeds.walk = gui.slider("Walk", speeds.walk, {
        min: 0.4,
        max: 2,
        step: 0.1,
        text: `${speeds.walk.toFixed(1)} m/s`,
      });
      speeds.run = gui.slider("Run", speeds.run, { min: 2, max: 4.5, step: 0.1, text: `${speeds.run.toFixed(1)} m/s` });
      const speed = vec3.length(biped.root.velocity) / biped.scale;
      gui.fillBar(`Now ${speed.toFixed(1)} m/s`, speed / speeds.run);
    });
    gui.panel("Show", place, () => this.overlays.gui(gui));
    gui.panel("Last minute", place, () => {
      gui.row([1, 1]);
      if (gui.button("Save GLB (G)")) this.save();
      if (gui.button("Restart (R)")) this.wantsRestart = true;
    });
  }

  private save(): void {
    const [clip, options] = [
      this.puppet.perform(this.driver.replay()),
      { body: this.puppet.body, copyright: this.biped.credits.join("\n") },
    ];
    const bytes = import("@ai4anim/export").then(({ writeGlb }) => writeGlb(clip, options));
    void this.renderer.save(`${stampedName("played")}.glb`, bytes);
  }
}
