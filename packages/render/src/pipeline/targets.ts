import type { Device, Size, Target } from "../device.js";

/** Render targets by name. Each is made on first use, remade when its size changes, and freed after a frame without it. */
export class Targets {
  private readonly made = new Map<string, Target>();
  private readonly used = new Set<string>();

  constructor(private readonly device: Device) {}

  get(name: string, size: Size, colorCount = 1, hasDepth = false): Target {
    this.used.add(name);
    const found = this.made.get(name);
    if (found?.width === size.width && found.height === size.height) return found;
    found?.dispose();
    const target = this.device.createTarget(size, colorCount, hasDepth);
    this.made.set(name, target);
    return target;
  }

  endFrame(): void {
    for (const [name, target] of this.made) if (!this.used.has(name) && this.made.delete(name)) target.dispose();
    this.used.clear();
  }
}

export function scaledSize({ width, height }: Size, scale: number): Size {
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}
