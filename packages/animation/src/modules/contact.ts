import { vec3 } from "@ai4anim/math";
import type { JointRef } from "../hierarchy.js";
import type { Motion, Times } from "../motion.js";
import type { TimeSeries } from "../time-series.js";
import { MirrorModule } from "./mirror.js";
import type { Module } from "./module.js";

/** A joint that is watched for contact. */
export interface ContactSensor {
  joint: JointRef;
  /** The joint is in contact while slower than this, in m/s. */
  maxSpeed: number;
  /** If given, it must also be no higher than this, in metres. */
  maxHeight?: number;
}

/** A joint whose contacts are known beforehand. */
export interface MarkedSensor {
  joint: JointRef;
  /** 1 or 0 for each frame of the clip. */
  frames: ArrayLike<number>;
}

/** The sensors of a {@link ContactModule}. */
export interface ContactOptions {
  sensors: readonly (ContactSensor | MarkedSensor)[];
  /** Multiplies the speed limits by the clip's body proportion. Default false. */
  proportional?: boolean;
}

/** Contacts around one time. */
export interface ContactSeries {
  readonly timeSeries: TimeSeries;
  /** [sample][sensor] */
  readonly contacts: Float32Array;
}

/** Tells when joints are planted, by their speed and height. */
export class ContactModule implements Module {
  readonly joints: readonly number[];

  constructor(
    readonly motion: Motion,
    private readonly options: ContactOptions,
  ) {
    this.joints = motion.hierarchy.indicesOf(options.sensors.map((sensor) => sensor.joint));
  }

  /** 1 or 0 for each [time][sensor]. */
  contacts(times: Times = this.motion.frameTimes(), options: { mirrored?: boolean } = {}): Float32Array {
    const { motion } = this;
    const flags = Array.from(times).flatMap((time) => {
      const factor = this.options.proportional ? motion.bodyProportion(time, options) : 1;
      return this.options.sensors.map((sensor, i) => {
        if ("frames" in sensor) return (options.mirrored ? this.partnerOf(i) : sensor).frames[motion.frameAt(time)];
        const { maxSpeed, maxHeight = Number.POSITIVE_INFINITY } = sensor;
        const isSlow = vec3.length(motion.velocityAt(time, this.joints[i], options)) < maxSpeed * factor;
        return Number(isSlow && motion.positionAt(time, this.joints[i], options)[1] <= maxHeight);
      });
    });
    return Float32Array.from(flags);
  }

  series(time: number, timeSeries: TimeSeries, options?: { mirrored?: boolean }): ContactSeries {
    return { timeSeries, contacts: this.contacts(timeSeries.at(time), options) };
  }

  /** The marked sensor on the other side, or this one if there is none. */
  private partnerOf(sensor: number): MarkedSensor {
    const { sensors } = this.options;
    const partner = sensors[this.joints.indexOf(this.motion.module(MirrorModule).partners[this.joints[sensor]])];
    return partner && "frames" in partner ? partner : (sensors[sensor] as MarkedSensor);
  }
}
