import { RootSeries, TimeSeries } from "@ai4anim/animation";
import type { Controller, Intention } from "@ai4anim/controller";
import { quatFromYaw, setQuatAt, setVec3At } from "@ai4anim/math";

const PATH = new TimeSeries(0, 0.8, 13);

/** What a controller intends, in world space. */
export interface Outlook extends Omit<Intention, "path"> {
  /** The path that it is following. */
  readonly path: RootSeries;
}

export function findOutlook(controller: Controller): Outlook {
  const intention = controller.intention(PATH.offsets);
  const path = new RootSeries(PATH);
  for (const [i, { x, z, vx, vz, yaw }] of intention.path.entries()) {
    setVec3At(path.positions, i, [x, controller.root.position[1], z]);
    setVec3At(path.velocities, i, [vx, 0, vz]);
    setQuatAt(path.rotations, i, quatFromYaw(yaw));
  }
  return { ...intention, path };
}
