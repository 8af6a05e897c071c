import type { Motion } from "@ai4anim/animation";
import { CREATION_TIME, type FbxRecord, FILE_ID, record, VERSION } from "./encode-records.js";
import { choice, integer, properties, real, SCENE_ROOT, ticks, words } from "./objects.js";

const CREATOR = "ai4anim";
/** The value of TimeMode for the rates that have one of their own. */
const TIME_MODES: Readonly<Record<string, number>> = {
  120: 1,
  100: 2,
  60: 3,
  50: 4,
  48: 5,
  30: 6,
  25: 10,
  24: 11,
  96: 15,
  72: 16,
};
const CUSTOM_RATE = 14;
/** In seconds. */
const UNNOTICED = 1e-4;

/** Files round their frame times. A clip gets the usual rate that it was meant to have, if that shifts no frame noticeably. */
export function rateOf({ framerate, duration }: Motion): number {
  const usual = Math.round(framerate);
  return Math.abs(usual / framerate - 1) * Math.max(1, duration) < UNNOTICED ? usual : framerate;
}

/** All that stands before the objects: +Y is up, +Z the front, and the unit a centimetre. */
export function headerRecords(framerate: number, end: bigint, activeTake: string, copyright: string): FbxRecord[] {
  const numbers = (values: Record<string, number>): FbxRecord[] =>
    Object.entries(values).map(([name, value]) => record(name, value));
  const notes = { Title: "", Subject: "", Author: "", Keywords: "", Revision: "", Comment: copyright };
  const axes = { UpAxis: 1, FrontAxis: 2, CoordAxis: 0, OriginalUpAxis: 1 };
  return [
    record(
      "FBXHeaderExtension",
      [],
      [
        ...numbers({ FBXHeaderVersion: 1003, FBXVersion: VERSION, EncryptionType: 0 }),
        record(
          "CreationTimeStamp",
          [],
          numbers({ Version: 1000, Year: 1970, Month: 1, Day: 1, Hour: 10, Minute: 0, Second: 0, Millisecond: 0 }),
        ),
        record("Creator", CREATOR),
        record(
          "SceneInfo",
          ["GlobalInfo\0\x01SceneInfo", "UserData"],
          [
            record("Type", "UserData"),
            record("Version", 100),
            record(
              "MetaData",
              [],
              [record("Version", 100), ...Object.entries(notes).map(([name, text]) => record(name, text))],
            ),
          ],
        ),
      ],
    ),
    record("FileId", FILE_ID),
    record("CreationTime", CREATION_TIME),
    record("Creator", CREATOR),
    record(
      "GlobalSettings",
      [],
      [
        record("Version", 1000),
        properties(
          ...Object.entries(axes).flatMap(([name, axis]) => [integer(name, axis), integer(`${name}Sign`, 1)]),
          real("UnitScaleFactor", 1),
          real("OriginalUnitScaleFactor", 1),
          choice("TimeMode", TIME_MODES[framerate] ?? CUSTOM_RATE),
          ticks("TimeSpanStart", 0n),
          ticks("TimeSpanStop", end),
          real("CustomFrameRate", framerate),
        ),
      ],
    ),
    record(
      "Documents",
      [],
      [
        record("Count", 1),
        record(
          "Document",
          [1n, "Scene", "Scene"],
          [properties(words("ActiveAnimStackName", activeTake)), record("RootNode", SCENE_ROOT)],
        ),
      ],
    ),
    record("References"),
  ];
}
