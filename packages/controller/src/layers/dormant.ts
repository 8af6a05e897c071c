import type { Layer, LayerFrame } from "./layer.js";

/**
 * A layer that is only made once it is needed. Most members of a crowd never jump, act or aim, and without those layers
 * they take half the memory, which is what a crowd's speed depends on.
 */
export class DormantLayer<Made extends Layer = Layer> implements Layer {
  /** Undefined while it sleeps. */
  made: Made | undefined;

  /** Until `isNeeded` holds, the layer that `make` gives must neither change the pose nor its state. */
  constructor(
    readonly name: string,
    private readonly make: () => Made,
    private readonly isNeeded: (frame: LayerFrame) => boolean,
  ) {}

  get state(): Made["state"] {
    return this.wake().state;
  }

  apply(frame: LayerFrame): void {
    if (this.made || this.isNeeded(frame)) this.wake().apply(frame);
  }

  reset(): void {
    this.made?.reset?.();
  }

  private wake(): Made {
    this.made ??= this.make();
    return this.made;
  }
}
