// `pnpm start`: the demo where there is a display, and otherwise a tour as files. Further arguments go to that command.
import { hasScreen } from "@ai4anim/launcher/node";

const isWatched = hasScreen() && !process.env.CI;
process.argv.splice(
  2,
  0,
  ...(isWatched ? ["play"] : ["generate", "--out", "out/tour.glb", "--filmstrip", "out/tour.png"]),
);
await import("./main.js");
