import { type Motion, RootModule, type SkinnedBody } from "@ai4anim/animation";
import { sampleSurface } from "@ai4anim/animation/internal";
import { indices, mean, quantile, quat, quatFromYaw, v3, vec3 } from "@ai4anim/math";
import { Actor } from "../actor.js";
import type { Entity } from "../entity.js";
import { MeshRenderer } from "../meshes/mesh-renderer.js";

/** One clip with the character that acts it. */
export class ClipStage {
  readonly actor: Actor;
  /** The longest side of the body's box, in metres, without the clip's scale. */
  readonly size: number;
  /** Of the body above the ground. */
  readonly height: number;
  /** The longest level side of its box. */
  readonly width: number;
  /** The height that the clip plays on: where the body mostly comes down to. */
  readonly ground: number;

  constructor(
    parent: Entity,
    readonly motion: Motion,
    private readonly body: SkinnedBody,
  ) {
    const frames = indices(30).map((i) => sampleSurface(body, motion.frame(Math.floor((i * motion.frameCount) / 30))));
    const boxes = frames.map((positions) => indices(3).map((axis) => rangeOf(along(positions, axis))));
    const sides = boxes.map((box) => Math.max(...box.map(([least, most]) => most - least)));
    this.size = quantile(sides, 0.5) || 1;
    const lowest = quantile(
      boxes.map((box) => box[1][0]),
      0.1,
    );
    this.ground = lowest;
    this.width = quantile(
      boxes.map(([x, , z]) => Math.max(x[1] - x[0], z[1] - z[0])),
      0.5,
    );
    const tops = boxes.map((box) => box[1][1]);
    this.height = Math.max(quantile(tops, 0.5) - this.ground, 0.3 * this.size);

    const entity = parent.scene.createEntity(motion.name, { parent });
    try {
      this.actor = entity.addComponent(Actor, motion.skeleton);
      entity.addComponent(MeshRenderer, body);
    } catch (error) {
      parent.scene.remove(entity);
      throw error;
    }
  }

  show(time: number, mirrored: boolean, scale: number): void {
    const { actor, motion } = this;
    const options = { mirrored, interpolate: true };
    motion.scale = scale;
    motion.sample([time], options, actor.pose);
    actor.pose.velocities.set(motion.velocities([time], options));
    const root = motion.hasModule(RootModule) ? motion.module(RootModule) : undefined;
    const center = (): vec3 => {
      const points = sampleSurface(this.body, actor.pose);
      return v3(mean(along(points, 0)), 0, mean(along(points, 2)));
    };
    vec3.copy(actor.root.position, root?.positionAt(time, options) ?? center());
    actor.root.position[1] = this.ground * scale;
    quat.copy(actor.root.rotation, quatFromYaw(root?.yawAt(time, options) ?? 0));
    if (actor.entity.scale[0] !== scale) actor.entity.setScale([scale, scale, scale]);
    actor.syncToScene();
  }

  dispose(): void {
    const { entity } = this.actor;
    if (entity.scene.has(entity)) entity.scene.remove(entity);
  }
}

function along(positions: Float32Array, axis: number): Float32Array {
  return positions.filter((_, i) => i % 3 === axis);
}

function rangeOf(values: Float32Array): [least: number, most: number] {
  return [quantile(values, 0), quantile(values, 1)];
}
