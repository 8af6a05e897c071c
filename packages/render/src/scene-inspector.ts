import { Actor, COLORS, type Draw, type Entity, type Gui, MeshRenderer, type Scene, withOpacity } from "@ai4anim/ecs";
import { quatAt, v3, vec3, vec3At } from "@ai4anim/math";

const SCENE_PARTS = ["Hierarchy", "Handles", "Names"] as const;
const ACTOR_PARTS = ["Skeleton", "Axes", "Velocities", "Root"] as const;

/** Seconds of travel that a velocity's arrow shows. */
const VELOCITY_SECONDS = 0.15;

/** The built-in ways to look inside any scene. */
export class SceneInspector {
  hidesMeshes = false;
  private readonly shown: Partial<Record<(typeof SCENE_PARTS | typeof ACTOR_PARTS)[number], boolean>> = {};

  /** `scale` is 1 for a subject of human size. */
  draw(draw: Draw, scene: Scene, scale: number): void {
    for (const entity of scene.entities) {
      if (this.shown.Hierarchy) {
        if (entity.parent) draw.line(entity.parent.position, entity.position, COLORS.black, 1.5);
        draw.axes(entity.position, entity.rotation, 0.06 * scale);
      }
      if (this.shown.Names && !this.shown.Handles) draw.label(entity.name, entity.position);
      if (entity.hasComponent(Actor)) this.drawActor(draw, entity.component(Actor), scale);
    }
  }

  showHandles(gui: Gui, scene: Scene): void {
    if (this.shown.Handles)
      for (const entity of scene.entities) gui.handle(entity, this.shown.Names ? entity.name : "");
  }

  showControls(gui: Gui, scene: Scene): void {
    const has = (type: typeof Actor | typeof MeshRenderer): boolean =>
      scene.entities.some((entity: Entity) => entity.hasComponent(type));
    gui.row([1, 1, 1]);
    for (const part of SCENE_PARTS) this.shown[part] = gui.toggle(part, this.shown[part] ?? false);
    gui.row([1, 1, 1]);
    if (has(MeshRenderer)) this.hidesMeshes = !gui.toggle("Meshes", !this.hidesMeshes);
    for (const [i, part] of has(Actor) ? ACTOR_PARTS.entries() : []) {
      if (i === 2) gui.row([1, 1, 1]);
      this.shown[part] = gui.toggle(part, this.shown[part] ?? false);
    }
  }

  private drawActor(draw: Draw, { pose, root }: Actor, scale: number): void {
    const { shown } = this;
    if (shown.Skeleton) draw.skeleton(pose, pose.hierarchy.parents, COLORS.yellow);
    if (shown.Root) {
      draw.axes(root.position, root.rotation, 0.4 * scale);
      draw.circle(root.position, 0.4 * scale, COLORS.black);
    }
    for (let bone = 0; bone < pose.hierarchy.count; bone++) {
      const position = vec3At(pose.positions, bone);
      if (shown.Axes) draw.axes(position, quatAt(pose.rotations, bone), 0.08 * scale);
      if (!shown.Velocities) continue;
      const travel = vec3.scale(v3(), vec3At(pose.velocities, bone), VELOCITY_SECONDS);
      draw.vector(position, travel, withOpacity(COLORS.green, 0.7), 0.01 * scale);
    }
  }
}
