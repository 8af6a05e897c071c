// A character that walks to where you click, in a crowd that wanders and looks at it. ?crowd=N sets the crowd's size.
import { Route, ThreeCharacter } from "@ai4anim/three";
import { type Mesh, MeshStandardMaterial, type Object3D, Raycaster, Vector2 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { clone } from "three/addons/utils/SkeletonUtils.js";
import { camera, ground, renderer, scene, terrain } from "./stage.js";

const { scene: model } = await new GLTFLoader().loadAsync("character.glb");
const randomPlace = (): [number, number] => [14 * Math.random() - 7, 10 * Math.random() - 7];

function addCopy([x, z]: readonly number[], material?: MeshStandardMaterial): Object3D {
  const copy = clone(model);
  copy.position.set(x, 0, z);
  copy.traverse((node) => {
    node.castShadow = true;
    if (material && "material" in node) (node as Mesh).material = material;
  });
  scene.add(copy);
  return copy;
}

const hero = await ThreeCharacter.create(addCopy([0, 2]), { ground });
let heroRoute: Route | undefined;
renderer.domElement.addEventListener("pointerdown", ({ clientX, clientY, shiftKey }) => {
  const raycaster = new Raycaster();
  raycaster.setFromCamera(new Vector2((2 * clientX) / innerWidth - 1, 1 - (2 * clientY) / innerHeight), camera);
  const [hit] = raycaster.intersectObject(terrain);
  if (hit) heroRoute = new Route([[hit.point.x, hit.point.z]], { speed: shiftKey ? 3.3 : 1.3 });
});

const grey = new MeshStandardMaterial({ color: "#d9d4cc" });
const crowd = await Promise.all(
  Array.from({ length: Number(new URLSearchParams(location.search).get("crowd") ?? 12) }, async (_, i) => ({
    character: await ThreeCharacter.create(addCopy(randomPlace(), grey), { controller: hero, ground }),
    style: hero.biped.styles[i % hero.biped.styles.length],
    route: new Route([randomPlace()]),
  })),
);
// For the console.
Object.assign(globalThis, { hero, crowd });

for (let last = performance.now(); ; renderer.render(scene, camera)) {
  await new Promise(requestAnimationFrame);
  const dt = (performance.now() - last) / 1000;
  last += 1000 * dt;
  const { x, y, z } = hero.object.position;
  for (const member of crowd) if (member.route.hasArrived) member.route = new Route([randomPlace()]);
  await Promise.all([
    hero.update(dt, { route: heroRoute }),
    ...crowd.map(({ character, route, style }) => character.update(dt, { route, style, lookAt: [x, y + 1.6, z] })),
  ]);
}
