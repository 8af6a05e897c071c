import "../../../packages/render/test/shared-mannequins.js";
import demo from "@ai4anim/biped";
import { bipedApp } from "@ai4anim/biped/node";
import { startFakeApp } from "../../../packages/render/test/fake-surface.js";

/** On a surface that draws nothing. */
export async function startDemo(appOptions, options) {
  const fake = await startFakeApp(demo, await bipedApp(appOptions), options);
  const [component] = fake.engine.scene.find("Demo").components;
  const play = async (seconds, onFrame = () => {}) => {
    for (let frame = 0; frame < 20 * seconds; frame++) await fake.engine.step(1 / 20).then(onFrame);
  };
  return { ...fake, demo: component, play };
}
