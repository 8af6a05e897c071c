import { mat4 } from "@ai4anim/math";
import type { ImportContext } from "../common/context.js";
import { Properties } from "./objects.js";
import type { FbxDocument } from "./record.js";

export interface FbxSettings {
  /** Takes the file's right, up and front axes to +X, +Y and +Z. */
  readonly axes: mat4;
  readonly metresPerUnit: number;
  /** Absent if the file states none that is usable. */
  readonly fps: number | undefined;
  readonly ticksPerSecond: number;
}

/** By the value of TimeMode. 14 means a custom rate. */
const FRAME_RATES = [
  30,
  120,
  100,
  60,
  50,
  48,
  30,
  30,
  30 / 1.001,
  30 / 1.001,
  25,
  24,
  1000,
  24 / 1.001,
  undefined,
  96,
  72,
  60 / 1.001,
  120 / 1.001,
];
const LOWEST_RATE = 15;
const [CLASSIC_TICKS, NEWER_TICKS] = [46_186_158_000, 141_120_000];

export function readSettings(context: ImportContext, { root, version }: FbxDocument): FbxSettings {
  const record = root.child("GlobalSettings") ?? root.child("Objects")?.child("GlobalSettings");
  const settings = new Properties(record);
  const axes = mat4.identity([]);
  for (const [row, name] of ["CoordAxis", "UpAxis", "FrontAxis"].entries()) {
    const [axis, sign] = [settings.number(name, row), settings.number(`${name}Sign`, 1)];
    for (let column = 0; column < 3; column++) axes[4 * column + row] = column === axis ? (sign < 0 ? -1 : 1) : 0;
  }
  const metresPerUnit = settings.number("UnitScaleFactor", 1) / 100;
  if (mat4.determinant(axes) === 0 || !(metresPerUnit > 1e-12 && metresPerUnit < 1e12)) {
    throw context.error("bad-settings", "its GlobalSettings give no usable axes or unit.", record?.place);
  }

  const oldRate = Number(root.child("Version5")?.child("Settings")?.child("FrameRate")?.text());
  const mode = settings.number("TimeMode", -1);
  const fps = version < 7000 && oldRate > 0 ? oldRate : (FRAME_RATES[mode] ?? settings.number("CustomFrameRate", 0));
  const header = root.child("FBXHeaderExtension");
  const timeDefinition =
    (header?.child("FBXHeaderVersion")?.number() ?? 0) >= 1004
      ? header?.child("OtherFlags")?.child("TCDefinition")?.number()
      : undefined;
  const hasNewerTicks = timeDefinition === undefined ? version >= 8000 : timeDefinition !== 127;
  return {
    axes,
    metresPerUnit,
    fps: fps >= LOWEST_RATE && fps <= 10_000 ? fps : undefined,
    ticksPerSecond: hasNewerTicks ? NEWER_TICKS : CLASSIC_TICKS,
  };
}
