import { unknownNameError } from "@ai4anim/math";
import { type JsonFormat, jsonPositive, notAList, parseJsonDocument } from "@ai4anim/math/internal/json";
import * as v from "valibot";
import { UP_AXES, type UpAxis } from "../capture/capture-space.js";
import { HUMANOID_ROLES, type HumanoidRole } from "./humanoid-rig.js";

const LEVEL_AXES = ["+x", "+z", "-x", "-z"] as const;

/** Corrects what is found of a creature, by joint name. */
export interface CreatureRig {
  /** The foot of each leg. One of each pair is enough. */
  readonly feet?: readonly string[];
  readonly head?: string;
  /** The tail's last joint. */
  readonly tail?: string;
  /** The way that it faces as its first clip starts, once +Y is up. */
  readonly forward?: (typeof LEVEL_AXES)[number];
  /** The joint that each of these really hangs from, such as a paw from its shin. */
  readonly parents?: Readonly<Record<string, string>>;
  /** Joints to leave out, with all that hangs from them. */
  readonly ignore?: readonly string[];
}

/** Overrides what is recognised. Whatever it leaves out is still found from names, shape and motion. */
export interface RigFile {
  readonly version?: 1;
  /** Joint names by role. An empty name counts as not given. */
  readonly joints?: Readonly<Partial<Record<HumanoidRole, string>>>;
  /** Makes it a creature with a skeleton of its own, even if it could pass for a person. */
  readonly creature?: CreatureRig;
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
  schema: notAList(
    v.strictObject({
      version: v.optional(v.literal(1)),
      joints: v.optional(notAList(v.record(v.string(), v.string()))),
      creature: v.optional(
        notAList(
          v.strictObject({
            feet: v.optional(v.array(v.string())),
            head: v.optional(v.string()),
            tail: v.optional(v.string()),
            forward: v.optional(v.picklist(LEVEL_AXES)),
            parents: v.optional(notAList(v.record(v.string(), v.string()))),
            ignore: v.optional(v.array(v.string())),
          }),
        ),
      ),
      choices: v.optional(v.array(v.string())),
      metresPerUnit: v.optional(jsonPositive),
      up: v.optional(v.picklist(UP_AXES)),
    }),
  ),
};

/** Takes JSON text or a parsed value. */
export function parseRigFile(source: unknown, fileName = "rig.json"): RigFile {
  const file = parseJsonDocument(source, RIG_FORMAT, fileName);
  for (const role of Object.keys(file.joints ?? {})) {
    if (!HUMANOID_ROLES.includes(role as HumanoidRole)) throw unknownNameError("role", role, HUMANOID_ROLES, fileName);
  }
  return file;
}
