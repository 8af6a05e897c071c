// Reads GLB, FBX, BVH or NPZ files, and loops the first clip of each on its own character, side by side.
import { bodyFromImport, type Motion } from "@ai4anim/animation";
import { createMannequin } from "@ai4anim/animation/mannequin";
import { clipsOrRest, parseMotionFile, toMetres } from "@ai4anim/animation/read";
import { Actor, Component, type Draw, type Entity, MeshRenderer, type Time } from "@ai4anim/ecs";
import type { App } from "@ai4anim/launcher";

class Player extends Component {
  constructor(
    entity: Entity,
    private readonly motion: Motion,
    /** In metres. */
    private readonly labelHeight: number,
  ) {
    super(entity);
  }

  override update({ totalTime }: Time): void {
    const actor = this.entity.component(Actor);
    const { positions } = this.motion.sample(
      [totalTime % (this.motion.duration || 1)],
      { interpolate: true },
      actor.pose,
    );
    const [x, , z] = this.entity.position;
    // Keeps the first joint above the entity, so that the character stays in its place.
    const shift = [x - positions[0], 0, z - positions[2]];
    actor.pose.set(
      "positions",
      positions.map((value, i) => value + shift[i % 3]),
    );
    actor.syncToScene();
  }

  override draw(draw: Draw): void {
    const [x, , z] = this.entity.position;
    draw.label(this.entity.name, [x - 0.4, this.labelHeight, z]);
  }
}

/** In metres. */
const SPACING = 1.2;

const motionImport: App<string[]> = ({ settings: fileNames, read, renderer }) => ({
  async start({ scene }) {
    Object.assign(renderer.camera, { yaw: 0, subjectWidth: SPACING * fileNames.length });
    for (const [i, fileName] of fileNames.entries()) {
      const file = toMetres(await parseMotionFile(await read(`${i}`), { fileName, meshes: true }));
      const [motion] = clipsOrRest(file);
      const entity = scene.createEntity(fileName, { position: [SPACING * (i - (fileNames.length - 1) / 2), 0, 0] });
      entity.addComponent(Actor, file.skeleton);
      entity.addComponent(
        MeshRenderer,
        (file.imported && bodyFromImport(file.imported, file.skeleton)) ?? createMannequin(motion),
      );
      // Neighbours' names take turns on three lines, or they would overlap.
      entity.addComponent(Player, motion, 2.05 + 0.06 * fileNames.length * (i % 3));
    }
  },
});

export default motionImport;
