// The four hooks of a program.
import type { App } from "@ai4anim/launcher";

const empty: App = () => {
  let steps = 0;
  return {
    start({ renderer }) {
      renderer?.notify("Started");
    },
    update() {
      steps++;
    },
    draw(draw) {
      draw.axes([0, 0, 0], [0, 0, 0, 1], 1);
    },
    gui(gui, { time }) {
      gui.label(`${steps} steps in ${time.totalTime.toFixed(1)} s`);
    },
  };
};

export default empty;
