import type { Motion, SkinnedBody } from "@ai4anim/animation";
import { createMannequin } from "@ai4anim/animation/mannequin";
import { Actor, Component, type Entity, MeshRenderer } from "@ai4anim/ecs";
import type { Biped } from "@ai4anim/locomotion";
import { quat, quatFromYaw, vec3 } from "@ai4anim/math";
import { type CharacterWithBody, describeCharacter, HumanoidRetargeter } from "@ai4anim/retarget";
import { characterFigure, controllerFigure, type Figure } from "./figure.js";

/** What is seen of the controller: the user's own character, or the mannequin. */
export class Puppet extends Component {
  readonly body: SkinnedBody;
  readonly figure: Figure;
  private readonly actor: Actor;
  private readonly retargeter: HumanoidRetargeter | undefined;

  /** With no character, the entity must be the one that the controller drives. */
  constructor(
    entity: Entity,
    private readonly biped: Biped,
    character: CharacterWithBody | undefined,
  ) {
    super(entity);
    if (character) {
      const controller = describeCharacter(biped.skeleton);
      this.retargeter = new HumanoidRetargeter(controller, character);
      this.figure = characterFigure(controller, character, this.retargeter);
    } else this.figure = controllerFigure(biped.skeleton.hierarchy.parents);
    this.actor = character ? entity.addComponent(Actor, character.skeleton) : entity.component(Actor);
    this.body = character?.body ?? createMannequin(character?.skeleton ?? biped.skeleton);
    entity.addComponent(MeshRenderer, this.body);
    this.update();
  }

  /** A clip of the controller's, on the skeleton that the body has. */
  perform(clip: Motion): Motion {
    return this.retargeter?.retarget(clip) ?? clip;
  }

  override update(): void {
    const { actor, biped } = this;
    if (!this.retargeter) return;
    this.retargeter.apply(actor.pose, biped.pose);
    vec3.copy(actor.root.position, biped.root.position);
    quat.copy(actor.root.rotation, quatFromYaw(biped.root.yaw));
    actor.syncToScene();
  }
}
