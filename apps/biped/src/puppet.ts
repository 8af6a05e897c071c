import type { Motion, SkinnedBody } from "@ai4anim/animation";
import { createMannequin } from "@ai4anim/animation/mannequin";
import { Actor, Component, type Entity, MeshRenderer } from "@ai4anim/ecs";
import type { Biped } from "@ai4anim/locomotion";
import { quat, quatFromYaw, vec3 } from "@ai4anim/math";
import {
  type CharacterWithBody,
  describeCharacter,
  HumanoidRetargeter,
  type OwnMesh,
  OwnSkeletonRetargeter,
  type Retargeter,
} from "@ai4anim/retarget";
import { characterFigure, controllerFigure, type Figure } from "./figure.js";

/** What is seen of the controller: the user's own character, a creature's own mesh, or the mannequin. */
export class Puppet extends Component {
  readonly body: SkinnedBody;
  readonly figure: Figure;
  private readonly actor: Actor;
  private readonly retargeter: Retargeter | undefined;

  /** With no costume, the entity must be the one that the controller drives. */
  constructor(
    entity: Entity,
    private readonly biped: Biped,
    costume: CharacterWithBody | OwnMesh | undefined,
  ) {
    super(entity);
    this.figure = controllerFigure(biped.skeleton.hierarchy.parents);
    if (costume && "rig" in costume) {
      const controller = describeCharacter(biped.skeleton);
      this.retargeter = new HumanoidRetargeter(controller, costume);
      this.figure = characterFigure(controller, costume, this.retargeter);
    } else if (costume) this.retargeter = new OwnSkeletonRetargeter(biped.skeleton, costume.retargeter.target);
    const skeleton = this.retargeter?.target;
    this.actor = skeleton ? entity.addComponent(Actor, skeleton) : entity.component(Actor);
    this.body = costume?.body ?? createMannequin(skeleton ?? biped.skeleton);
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
