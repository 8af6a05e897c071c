// A character that walks to where you click, in a crowd that wanders and looks at it. ?crowd=N sets the crowd's size.
import { Route, ThreeCharacter, ThreeCrowd } from "@ai4anim/three";
import { type Mesh, MeshStandardMaterial, type Object3D, Raycaster, Timer, Vector2 } from "three";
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
const crowd = await ThreeCrowd.create({ controller: hero });
const { styles } = hero.biped;
for (let i = 0; i < Number(new URLSearchParams(location.search).get("crowd") ?? 12); i++)
  crowd.add(addCopy(randomPlace(), grey), { ground }).command = { style: styles[i % styles.length] };
// For the console.
Object.assign(globalThis, { hero, crowd });

const timer = new Timer();
renderer.setAnimationLoop(() => {
  const dt = timer.update().getDelta();
  const { x, y, z } = hero.object.position;
  for (const { command } of crowd.members) {
    if (!command.route || command.route.hasArrived) command.route = new Route([randomPlace()]);
    command.lookAt = [x, y + 1.6, z];
  }
  hero.step(dt, { route: heroRoute });
  crowd.step(dt);
  renderer.render(scene, camera);
});
