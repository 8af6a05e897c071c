// A small level, in which physics leads the hero. ?crowd=N sets the number of bystanders.
import { Route, ThreeCharacter, ThreeCrowd } from "@ai4anim/three";
import { type Mesh, MeshStandardMaterial, type Object3D, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import { Body } from "./body.js";
import { ground, movePlatform, platform } from "./level.js";
import { camera, renderer, scene } from "./stage.js";

const { scene: model } = await new GLTFLoader().loadAsync("character.glb");

function addCopy([x, z]: readonly number[], color?: string): Object3D {
  const copy = clone(model);
  const material = color && new MeshStandardMaterial({ color });
  copy.position.set(x, 0, z);
  copy.traverse((node) => {
    node.castShadow = true;
    if (material && "material" in node) (node as Mesh).material = material;
  });
  scene.add(copy);
  return copy;
}

const body = new Body(0, 2);
const hero = await ThreeCharacter.create(addCopy([0, 2]), { ground });
const crowd = await ThreeCrowd.create({ controller: hero });

// Wide enough to keep the hero at arm's length.
const partnerBody = new Body(3, 2, 0.55);
const partner = crowd.add(addCopy([3, 2], "#c8553d").rotateY(-Math.PI / 2));

const randomPlace = (): [number, number] => [-2.5 - 4 * Math.random(), 12 * Math.random() - 6];
const bystanders = Array.from({ length: Number(new URLSearchParams(location.search).get("crowd") ?? 5) }, () =>
  crowd.add(addCopy(randomPlace(), "#d9d4cc")),
);

hero.biped.onAction = ({ action, name }) => {
  if (action !== "punch" || name !== "hit") return;
  const fist = hero.object.position.clone().addScaledVector(hero.object.getWorldDirection(new Vector3()), 0.6);
  for (const other of crowd.members)
    if (fist.distanceTo(new Vector3(...other.root.position)) < 0.6) other.play("flinch");
};

const held = new Set<string>();
addEventListener("keydown", ({ code, repeat }) => {
  held.add(code);
  if (repeat) return;
  if (code === "Space") body.jump();
  if (code === "KeyF") hero.play("punch");
  if (code === "KeyE") for (const person of [hero.biped, ...bystanders]) person.play("wave");
});
addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("blur", () => held.clear());
const pressed = (...codes: string[]): number => Number(codes.some((code) => held.has(code)));

const focus = hero.object.position.clone();

function advance(dt: number): void {
  const velocity = new Vector3(
    pressed("KeyD", "ArrowRight") - pressed("KeyA", "ArrowLeft"),
    0,
    pressed("KeyS", "ArrowDown") - pressed("KeyW", "ArrowUp"),
  ).setLength(pressed("ShiftLeft", "ShiftRight") ? 3.3 : 1.4);
  movePlatform(dt);
  body.move(dt, velocity);
  hero.step(dt, { velocity, capsule: body });

  const lookAt = hero.object.position.clone().setY(hero.object.position.y + 1.6);
  partner.command = { lookAt, facing: body.position.clone().sub(partnerBody.position) };
  for (const { command } of bystanders) {
    if (!command.route || command.route.hasArrived) command.route = new Route([randomPlace()]);
    command.lookAt = lookAt;
  }
  crowd.step(dt);

  focus.lerp(hero.object.position, 1 - Math.exp(-5 * dt));
  camera.position.set(focus.x, focus.y + 3.4, focus.z + 6.5);
  camera.lookAt(focus.x, focus.y + 0.9, focus.z);
}

const draw = (): void => renderer.render(scene, camera);
let before = 0;
renderer.setAnimationLoop((now) => {
  // A long frame would carry the capsule through a step or a wall.
  const dt = Math.min((now - before) / 1000, 1 / 20);
  before = now;
  if (dt > 0) advance(dt);
  draw();
});
// For the console.
Object.assign(globalThis, { hero, crowd, platform, renderer, advance, draw });
