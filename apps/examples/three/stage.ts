// Plain three.js: a renderer, lights and a hilly ground.
import {
  Color,
  DirectionalLight,
  Fog,
  HemisphereLight,
  Mesh,
  MeshStandardMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  WebGLRenderer,
} from "three";

export function ground(x: number, z: number): number {
  return 0.45 * Math.sin(0.5 * x) * Math.sin(0.4 * z);
}

export const scene: Scene = new Scene();
scene.background = new Color("#cfdcee");
scene.fog = new Fog(scene.background, 14, 32);

const sun = new DirectionalLight("#fff4e0", 2.4);
sun.position.set(-8, 12, 6);
sun.castShadow = true;
sun.shadow.mapSize.set(2048, 2048);
sun.shadow.normalBias = 0.03;
Object.assign(sun.shadow.camera, { left: -10, right: 10, top: 10, bottom: -10 });

const land = new PlaneGeometry(60, 60, 120, 120).rotateX(-Math.PI / 2);
const { position } = land.attributes;
for (let i = 0; i < position.count; i++) position.setY(i, ground(position.getX(i), position.getZ(i)));
land.computeVertexNormals();
export const terrain: Mesh = new Mesh(land, new MeshStandardMaterial({ color: "#93a383" }));
terrain.receiveShadow = true;
scene.add(sun, terrain, new HemisphereLight("#cfdcee", "#55503f", 1.2));

export const camera: PerspectiveCamera = new PerspectiveCamera(40);
camera.position.set(0, 5, 10);
camera.lookAt(0, 0.5, 0);

export const renderer: WebGLRenderer = new WebGLRenderer({ antialias: true });
renderer.shadowMap.enabled = true;
document.body.append(renderer.domElement);

function fit(): void {
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(innerWidth, innerHeight);
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
addEventListener("resize", fit);
fit();
