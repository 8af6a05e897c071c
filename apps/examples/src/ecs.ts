// Entities in trees, and components that move them. Drag a handle with the left button, or turn it with the right.
import {
  COLORS,
  Component,
  cubeMesh,
  type Entity,
  type Gui,
  MeshRenderer,
  rigidBody,
  sphereMesh,
  type Time,
} from "@ai4anim/ecs";
import type { App } from "@ai4anim/launcher";
import { indices } from "@ai4anim/math";

class Bob extends Component {
  override update({ totalTime }: Time): void {
    const [x, , z] = this.entity.position;
    this.entity.setPosition([x, 0.6 + 0.3 * Math.sin(2 * totalTime), z]);
  }
}

class Pulse extends Component {
  override update({ totalTime }: Time): void {
    const scale = 1 + 0.3 * Math.sin(3 * totalTime);
    this.entity.setScale([scale, scale, scale]);
  }
}

class Handle extends Component {
  override gui(gui: Gui): void {
    gui.handle(this.entity, this.entity.name);
  }
}

const ecs: App = ({ renderer }) => ({
  start({ scene }) {
    Object.assign(renderer.camera, { distance: 5.5, subjectWidth: 2.4 });
    const [cube, sphere] = [rigidBody(cubeMesh(0.5)), rigidBody(sphereMesh(0.35))];
    scene.createEntity("Sphere", { position: [0, 0.35, 0.6] }).addComponent(MeshRenderer, sphere, COLORS.blue);
    for (const [behaviour, x, color] of [
      [Bob, -1.1, COLORS.orange],
      [Pulse, 1.1, COLORS.green],
    ] as const) {
      const entity = scene.createEntity(behaviour.name, { position: [x, 0.35, 0.6] });
      entity.addComponent(MeshRenderer, cube, color);
      entity.addComponent(behaviour);
    }
    for (const [tree, x] of [
      ["A", -0.7],
      ["B", 0.7],
    ] as const) {
      let parent: Entity | undefined;
      for (const level of indices(3)) {
        parent = scene.createEntity(`${tree}${level}`, {
          parent,
          position: [x * (1 + 0.3 * level), 0.9 + 0.5 * level, -0.8],
        });
        parent.addComponent(Handle);
      }
    }
  },
  draw(draw, { scene }) {
    for (const { parent, position, rotation } of scene.entities.filter((entity) => entity.hasComponent(Handle))) {
      if (parent) draw.line(parent.position, position, COLORS.black);
      draw.axes(position, rotation, 0.2);
    }
  },
  gui(gui) {
    gui.keys(["MouseLeft"], "Move a handle");
    gui.keys(["MouseRight"], "Drag to turn it");
  },
});

export default ecs;
