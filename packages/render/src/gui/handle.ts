import { COLORS, type Entity, type Vec2 } from "@ai4anim/ecs";
import { between, compose, DEGREE, quat, quatFromAngleAxis, v3, vec3 } from "@ai4anim/math";
import { caption } from "./captions.js";
import type { GuiContext } from "./context.js";
import { squareAround } from "./rect.js";
import { LINE_HEIGHT, THEME } from "./theme.js";

const [GRIP_RADIUS, FINGER_RADIUS] = [9, 19];
/** Per unit that the pointer moves. */
const TURN = 0.6 * DEGREE;

export function handle(ui: GuiContext, entity: Entity, label?: string): boolean {
  const { canvas, input, view } = ui;
  const { position } = entity;
  const center = view.worldToScreen(position);
  ui.changed = false;
  let isHeld = false;
  canvas.onLayer("world", () => {
    // One that is out of sight keeps its turn, so that those with the same name keep their numbers.
    const at: Vec2 = center ?? [-99, -99];
    const grip = ui.control(`handle/${entity.name}`, squareAround(at, input.hasTouch ? FINGER_RADIUS : GRIP_RADIUS));
    const state = ui.remember(grip.id, { offset: v3() });
    ui.cover(grip.rect);
    isHeld = grip.isHeld;
    const pointed = view.castOnViewPlane(input.pointer, position);
    if (grip.isPressed) state.offset = between(pointed, position);
    else if (isHeld && !input.pressed.has("MouseRight") && input.motion.some((value) => value !== 0)) {
      ui.changed = true;
      if (ui.isOrWasDown("MouseLeft")) entity.setPosition(vec3.add(v3(), pointed, state.offset));
      else {
        const [across, down] = input.motion;
        const turn = compose(quatFromAngleAxis(across * TURN, view.up), quatFromAngleAxis(down * TURN, view.right));
        entity.setRotation(quat.normalize(turn, compose(turn, entity.rotation)));
      }
    }
    const radius = GRIP_RADIUS - (grip.isHovered || isHeld || input.hasTouch ? 0 : 3);
    canvas.box(squareAround(at, radius), COLORS.white, GRIP_RADIUS);
    canvas.box(squareAround(at, radius - 2), isHeld ? THEME.accent : COLORS.orange, GRIP_RADIUS);
    if (center && label) caption(canvas, label, [center[0] + GRIP_RADIUS + 3, center[1]], COLORS.black);
    if (grip.isHovered && !isHeld)
      caption(canvas, "Drag to move\nRight drag to turn", [at[0] + GRIP_RADIUS + 3, at[1] + LINE_HEIGHT], COLORS.black);
  });
  return isHeld;
}
