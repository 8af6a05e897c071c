import { InputError } from "@ai4anim/math";
import type { Playlist } from "./actions/playlist.js";
import type { Detail, Simulation } from "./simulation.js";
import { checkPlain, fromPlain, SNAPSHOT_VERSION, type Snapshot, toPlain } from "./snapshot.js";
import type { Route, RouteProgress } from "./steering/route.js";

/** A route is known again by its points, since the one that is passed after a restore may be another object. */
interface SavedRoute {
  readonly points: string;
  readonly progress: RouteProgress;
}

type SavedActing = { movement: { acting: { playlist: Playlist["state"] } } };

/** Takes one character's snapshots, and restores them. */
export class SavedGame {
  private route: Route | undefined;
  /** From a snapshot, until the next step says which object that route is. */
  private restoredRoute: SavedRoute | null = null;

  constructor(private readonly simulation: Simulation) {}

  /** Notes the route of the step that begins. */
  follow(route: Route | undefined): void {
    this.route = route;
    if (!this.restoredRoute) return;
    this.rewindRoute();
    this.restoredRoute = null;
  }

  save(): Snapshot {
    const { route, simulation } = this;
    const progress = route && {
      next: route.next,
      fromX: route.fromX,
      fromZ: route.fromZ,
      hasArrived: route.hasArrived,
    };
    return toPlain({
      version: SNAPSHOT_VERSION,
      character: this.identity,
      detail: simulation.detail,
      route: this.restoredRoute ?? (route && { points: `${route.points}`, progress }),
      state: this.state,
    }) as Snapshot;
  }

  load(snapshot: Snapshot): void {
    const { state, identity, simulation } = this;
    if (snapshot?.version > SNAPSHOT_VERSION)
      throw new InputError("newer-version", `This snapshot has format version ${snapshot.version}. Update ai4anim.`);
    if (snapshot?.character !== identity) {
      const cause =
        typeof snapshot?.character === "string"
          ? `it is of ${snapshot.character}, and this is ${identity}`
          : "it is not what snapshot() gave";
      throw new InputError("bad-snapshot", `This snapshot cannot be restored: ${cause}.`);
    }
    checkPlain(state, snapshot.state);
    simulation.movement.acting.playlist.checkSaved((snapshot.state as SavedActing).movement.acting.playlist);
    fromPlain(state, snapshot.state);
    simulation.detail = (snapshot.detail === "far" ? "far" : "near") satisfies Detail;
    this.restoredRoute = fromPlain(null, snapshot.route ?? null) as SavedRoute | null;
    this.rewindRoute();
    simulation.display.isPacked = false;
    simulation.show();
  }

  private get identity(): string {
    const { model, scale } = this.simulation;
    return `model ${model.description.network?.crc32.toString(16) ?? "without a checksum"} at scale ${scale}`;
  }

  private get state(): object {
    const { state, layers } = this.simulation;
    const kept = layers.filter((layer) => layer.state);
    if (new Set(kept.map(({ name }) => name)).size < kept.length)
      throw new InputError("bad-argument", "Two layers have the same name, so a snapshot could not tell them apart.");
    return { ...state, layers: Object.fromEntries(kept.map((layer) => [layer.name, layer.state])) };
  }

  private rewindRoute(): void {
    const { route, restoredRoute } = this;
    if (route && `${route.points}` === restoredRoute?.points) Object.assign(route, restoredRoute.progress);
  }
}
