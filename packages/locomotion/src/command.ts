import type * as controller from "@ai4anim/controller";

/** A command whose vectors are lists and whose style is a name. `Biped` also takes the controller's wider one. */
export interface Command extends controller.Command {
  velocity?: ArrayLike<number>;
  facing?: ArrayLike<number>;
  style?: string;
  lookAt?: ArrayLike<number>;
}

/** Where a character stands, with its position as a list. */
export interface Placement extends controller.Placement {
  position?: ArrayLike<number>;
}
