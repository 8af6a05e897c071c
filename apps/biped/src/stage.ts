import type { Motion, SkinnedBody } from "@ai4anim/animation";
import { createMannequin } from "@ai4anim/animation/mannequin";
import { type Camera, type Draw, type Entity, MeshRenderer, type Scene } from "@ai4anim/ecs";
import type { Biped } from "@ai4anim/locomotion";
import { quantile } from "@ai4anim/math";
import type { CharacterWithBody, OwnMesh } from "@ai4anim/retarget";
import type { Bystanders } from "./bystanders.js";
import { type Cast, costumeOf } from "./cast.js";
import { Playground } from "./playground.js";
import { Puppet } from "./puppet.js";
import { RecordingDriver } from "./replay.js";
import { HUMAN_SPEEDS, type Speeds } from "./steering.js";

/** In metres: the leg that the playground is built for, and the height that the camera starts out framing. */
const [HUMAN_LEG, HUMAN_HEIGHT] = [0.87, 1.8];

/** What was played, ready to be written. */
export interface Recording {
  readonly clip: Motion;
  readonly body: SkinnedBody;
  readonly copyright: string;
}

/** One cast in the scene: the character, its playground and its crowd. Another cast gets a new one. */
export class Stage {
  readonly driver: RecordingDriver;
  readonly puppet: Puppet;
  /** Nothing until a crowd is first asked for. */
  bystanders: Bystanders | undefined;
  /** The creature's, where 1 is that of a person. */
  readonly size: number;
  private readonly entity: Entity;
  readonly playground: Playground;
  private readonly blocks: MeshRenderer;

  private constructor(
    scene: Scene,
    readonly biped: Biped,
    readonly costume: CharacterWithBody | OwnMesh | undefined,
  ) {
    this.size = (biped.anatomy.legLength * biped.scale) / HUMAN_LEG;
    this.playground = new Playground(this.size);
    const parent = scene.createEntity("Stage");
    this.entity = parent;
    try {
      const driven = scene.createEntity("Controller", { parent });
      this.driver = driven.addComponent(RecordingDriver, biped);
      this.puppet = (costume ? scene.createEntity("Character", { parent }) : driven).addComponent(
        Puppet,
        biped,
        costume,
      );
      this.blocks = scene.createEntity("Playground", { parent }).addComponent(MeshRenderer, this.playground.body);
    } catch (error) {
      scene.remove(parent);
      throw error;
    }
    this.hasPlayground = true;
  }

  static async create(scene: Scene, host: Biped, cast: Cast): Promise<Stage> {
    const costume = costumeOf(cast, host);
    const size = costume && ("rig" in costume ? { legLength: costume.legLength } : { scale: costume.retargeter.scale });
    return new Stage(scene, await host.spawn(size), costume);
  }

  /** What a person's walking and running speeds are multiplied by. */
  get paces(): Speeds {
    const { creature, scale } = this.biped;
    if (!creature) return { walk: scale, run: scale };
    return {
      walk: (scale * creature.walkSpeed) / HUMAN_SPEEDS.walk,
      run: (scale * creature.runSpeed) / HUMAN_SPEEDS.run,
    };
  }

  get hasPlayground(): boolean {
    return this.blocks.isVisible;
  }

  set hasPlayground(isOn: boolean) {
    const { playground, driver, biped } = this;
    this.blocks.isVisible = isOn;
    biped.ground = isOn ? (x, z) => playground.heightAt(x, z) : undefined;
    driver.pushOut = isOn ? (position) => playground.pushOut(position) : undefined;
  }

  /** At the first zoom. */
  frame(camera: Camera): void {
    const { costume, biped } = this;
    const character = costume && "rig" in costume ? costume : undefined;
    const [length, tall] = this.extent;
    // A cartoon's head may be far above where its legs would put it.
    const [head, foot] = character
      ? [character.rig.head, character.rig.leftFoot].map((joint) => character.stance.positions[3 * joint + 1])
      : [0, 0];
    const height = Math.max(
      biped.creature ? 1.15 * tall : biped.scale * HUMAN_HEIGHT,
      ((head - foot) * HUMAN_HEIGHT) / 1.3,
    );
    const subjectSize = Math.max(height, 1.15 * length);
    Object.assign(camera, {
      subjectSize,
      subjectWidth: 1.1 * length,
      aimHeight: height / 2,
      distance: 2.4 * subjectSize,
    });
    camera.cut();
  }

  /** Throws for a model that only ONNX Runtime can run. */
  async raiseCrowd(): Promise<void> {
    const { Bystanders } = await import("./bystanders.js");
    const { size, paces } = this;
    const room = Math.max(size, 0.8 * this.extent[0]);
    const body = this.costume ? createMannequin(this.biped.skeleton) : this.puppet.body;
    this.bystanders = await Bystanders.create(this.biped, body, { size, room, pace: paces.walk });
  }

  draw(draw: Draw, camera: Camera): void {
    this.bystanders?.draw(draw, camera);
  }

  record(): Recording {
    const { puppet, driver, biped } = this;
    return { clip: puppet.perform(driver.replay()), body: puppet.body, copyright: biped.credits.join("\n") };
  }

  async dispose(): Promise<void> {
    this.entity.scene.remove(this.entity);
    await this.biped.dispose();
  }

  /** Of the present pose, in metres. */
  private get extent(): [length: number, height: number] {
    const [x, y, z] = [0, 1, 2].map((axis) => {
      const values = this.biped.pose.positions.filter((_, i) => i % 3 === axis);
      return quantile(values, 1) - quantile(values, 0);
    });
    return [Math.max(x, z), y];
  }
}
