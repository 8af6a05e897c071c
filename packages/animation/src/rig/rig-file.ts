import { unknownNameError } from "@ai4anim/math/internal";
import { z } from "zod";
import { UP_AXES, type UpAxis } from "../capture/capture-space.js";
import { type JsonFormat, parseJsonDocument } from "../json-document.js";
import { HUMANOID_ROLES, type HumanoidRole } from "./humanoid-rig.js";

/** Overrides what is recognised. Whatever it leaves out is still found from names, shape and motion. */
export interface RigFile {
  readonly version?: 1;
  /** Joint names by role. An empty name counts as not given. */
  readonly joints?: Readonly<Partial<Record<HumanoidRole, string>>>;
  /** For whoever fills the file in. It is not read. */
  readonly choices?: readonly string[];
  readonly metresPerUnit?: number;
  readonly up?: UpAxis;
}

const RIG_FORMAT: JsonFormat<RigFile> = {
  kind: "rig file",
  version: 1,
  remedy:
    'One looks like {"joints": {"leftFoot": "Ankle_L"}, "metresPerUnit": 0.01, "up": "+y"}; every field is optional.',
  schema: z.strictObject({
    version: z.literal(1).optional(),
    joints: z.record(z.string(), z.string()).optional(),
    choices: z.array(z.string()).optional(),
    metresPerUnit: z.number().positive().optional(),
    up: z.enum(UP_AXES).optional(),
  }),
};

/** Takes JSON text or a parsed value. */
export function parseRigFile(source: unknown, fileName = "rig.json"): RigFile {
  const file = parseJsonDocument(source, RIG_FORMAT, fileName);
  for (const role of Object.keys(file.joints ?? {})) {
    if (!HUMANOID_ROLES.includes(role as HumanoidRole)) throw unknownNameError("role", role, HUMANOID_ROLES, fileName);
  }
  return file;
}
