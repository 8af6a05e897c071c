import { cubeMesh, cylinderMesh, type StaticMesh, sphereMesh } from "@ai4anim/ecs";
import type { Device, DrawCall, Resource } from "../device.js";
import { type DrawList, SHAPE_FLOATS, type ShapeKind } from "../draw-list.js";
import { FloatTable } from "../float-table.js";
import { LINES, SOLID_SHAPES } from "./shaders/shapes.js";

const KINDS: readonly ShapeKind[] = ["cube", "cylinder", "sphere", "line"];

/** Draws a frame's shapes in at most seven calls: the opaque ones of each kind, and then those that are blended. */
export class ShapePass {
  private readonly table: FloatTable;
  private readonly solids: Resource;
  private readonly lines: Resource;
  private readonly meshes: Record<Exclude<ShapeKind, "line">, Resource>;

  constructor(private readonly device: Device) {
    const upload = ({ positions, normals, indices }: StaticMesh): Resource =>
      device.createGeometry({ attributes: [positions, normals].map((values) => ({ values, width: 3 })), indices });
    this.table = new FloatTable(device);
    this.solids = device.createShader(SOLID_SHAPES);
    this.lines = device.createShader(LINES);
    this.meshes = {
      cube: upload(cubeMesh()),
      sphere: upload(sphereMesh(1, 16)),
      cylinder: upload(cylinderMesh(1, 1, 12)),
    };
  }

  draw(shapes: DrawList["shapes"], uniforms: DrawCall["uniforms"]): void {
    this.table.clear();
    const batches = [true, false].flatMap((isOpaque) => KINDS.map((kind) => this.gather(kind, shapes[kind], isOpaque)));
    const table = this.table.upload();
    for (const { kind, isOpaque, firstTexel, count } of batches) {
      if (count === 0) continue;
      const call =
        kind === "line"
          ? { shader: this.lines, geometry: 6 * count }
          : { shader: this.solids, geometry: this.meshes[kind], instances: count, cullBackFaces: true };
      const depth = isOpaque ? "write" : "test";
      this.device.draw({ ...call, depth, blend: true, uniforms: { ...uniforms, table, firstTexel } });
    }
  }

  dispose(): void {
    for (const resource of [this.table, this.solids, this.lines, ...Object.values(this.meshes)]) resource.dispose();
  }

  private gather(
    kind: ShapeKind,
    values: readonly number[],
    isOpaque: boolean,
  ): { kind: ShapeKind; isOpaque: boolean; firstTexel: number; count: number } {
    const firstTexel = this.table.texelCount;
    for (let end = SHAPE_FLOATS; end <= values.length; end += SHAPE_FLOATS) {
      // A line's edges are blended, whatever its colour.
      if ((kind !== "line" && values[end - 1] >= 1) === isOpaque)
        this.table.push(values.slice(end - SHAPE_FLOATS, end));
    }
    return { kind, isOpaque, firstTexel, count: (4 * (this.table.texelCount - firstTexel)) / SHAPE_FLOATS };
  }
}
