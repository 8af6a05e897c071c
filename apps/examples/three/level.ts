// The level's blocks, each a mesh and a collider, and the platform that moves between two of them.
import RAPIER, { type Collider, type World } from "@dimforge/rapier3d-compat";
import { BoxGeometry, Mesh, MeshStandardMaterial, Vector3 } from "three";
import { scene } from "./stage.js";

await RAPIER.init();
export const world: World = new RAPIER.World({ x: 0, y: -9.81, z: 0 });

type Span = readonly [from: number, to: number];

function addBlock(color: string, ...spans: [x: Span, y: Span, z: Span]): { mesh: Mesh; collider: Collider } {
  const [width, height, depth] = spans.map(([from, to]) => to - from);
  const [x, y, z] = spans.map(([from, to]) => (from + to) / 2);
  const mesh = new Mesh(new BoxGeometry(width, height, depth), new MeshStandardMaterial({ color }));
  mesh.position.set(x, y, z);
  mesh.castShadow = mesh.receiveShadow = true;
  scene.add(mesh);
  const shape = RAPIER.ColliderDesc.cuboid(width / 2, height / 2, depth / 2).setTranslation(x, y, z);
  return { mesh, collider: world.createCollider(shape) };
}

const [GRASS, WALL, STONE, WOOD] = ["#93a383", "#b9a48c", "#c9c4bb", "#d98e3a"];
const [STEPS, RISER, TREAD] = [8, 0.17, 0.28];
const TOP = STEPS * RISER;

addBlock(GRASS, [-40, 40], [-1, 0], [-40, 40]);
addBlock(WALL, [-7.4, 11.4], [0, 3.2], [-7.4, -7]);
addBlock(WALL, [-7.4, 11.4], [0, 0.9], [7, 7.4]);
addBlock(WALL, [-7.4, -7], [0, 3.2], [-7, 7]);
addBlock(WALL, [11, 11.4], [0, 3.2], [-7, 7]);
// Stairs up to a terrace, a ledge across the gap, and a block to jump on.
for (let step = 0; step < STEPS; step++)
  addBlock(STONE, [-1.5, 1.5], [step * RISER, (step + 1) * RISER], [-7, -2 - step * TREAD]);
addBlock(STONE, [8, 11], [0, TOP], [-7, -4]);
addBlock(STONE, [3.5, 6], [0, 0.6], [-1.5, 0.5]);
const ferry = addBlock(WOOD, [1.5, 4], [TOP - 0.2, TOP], [-7, -4]);
world.step();

export const platform: { readonly collider: Collider; readonly velocity: Vector3 } = {
  collider: ferry.collider,
  velocity: new Vector3(),
};

let time = 0;

export function movePlatform(dt: number): void {
  time += dt;
  const { position } = ferry.mesh;
  const x = 4.75 - 2 * Math.cos(0.6 * time);
  platform.velocity.x = (x - position.x) / dt;
  ferry.collider.setTranslation(position.setX(x));
  world.step();
}

/** A ray down from `from`, which passes through people. */
export function ground(x: number, z: number, from = TOP + 1): number | null {
  const ray = new RAPIER.Ray({ x, y: from, z }, { x: 0, y: -1, z: 0 });
  const isBlock = (collider: Collider): boolean => collider.shapeType() === RAPIER.ShapeType.Cuboid;
  const hit = world.castRay(ray, 5, true, undefined, undefined, undefined, undefined, isBlock);
  return hit && from - hit.timeOfImpact;
}
