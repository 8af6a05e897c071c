// Plain three.js: a renderer, lights and a camera.
import { Color, DirectionalLight, Fog, HemisphereLight, PerspectiveCamera, Scene, WebGLRenderer } from "three";

export const scene: Scene = new Scene();
scene.background = new Color("#cfdcee");
scene.fog = new Fog(scene.background, 14, 32);

const sun = new DirectionalLight("#fff4e0", 2.4);
sun.position.set(-8, 12, 6);
sun.castShadow = true;
sun.shadow.mapSize.set(2048, 2048);
sun.shadow.normalBias = 0.03;
Object.assign(sun.shadow.camera, { left: -14, right: 14, top: 14, bottom: -14 });
scene.add(sun, new HemisphereLight("#cfdcee", "#55503f", 1.2));

export const camera: PerspectiveCamera = new PerspectiveCamera(40);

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
