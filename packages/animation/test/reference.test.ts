import {
  ContactModule,
  GuidanceModule,
  MirrorModule,
  MotionModule,
  NpzArchive,
  Pid,
  RootModule,
  RootSeries,
  readGuidanceNpz,
  readMotionNpz,
  readNpy,
  TimeSeries,
  TrackingModule,
} from "@ai4anim/animation";
import { mirrorPartners } from "@ai4anim/animation/internal";
import { indices, quaternions, transforms } from "@ai4anim/math";
import { degrees, flatten, radians, referenceFile, referenceSuite, transposed } from "@ai4anim/testing";
import { expect } from "vitest";

const series = (given) => (given ? new TimeSeries(given.start, given.end, given.samples) : undefined);
const matrices = ({ positions, rotations }) =>
  transposed(transforms.fromPose(new Float32Array(4 * rotations.length), positions, rotations), 4);
const features = ({ mirrored, smoothing, bones, power, window }) => ({
  mirrored,
  smoothing: series(smoothing),
  joints: bones,
  power,
  window: series(window),
});

function load({ file, root, mirror, scale = 1 }) {
  const overrides = Object.fromEntries(
    Object.entries(mirror.overrides).map(([name, angles]) => [name, radians(angles)]),
  );
  const motion = readMotionNpz(referenceFile(file)).addModules(
    (clip) => new RootModule(clip, root),
    (clip) => new MirrorModule(clip, { ...mirror, correction: radians(mirror.correction), overrides }),
    (clip) => new MotionModule(clip),
    (clip) => new GuidanceModule(clip),
  );
  motion.scale = scale;
  return motion;
}

function members(file) {
  const archive = new NpzArchive(referenceFile(file));
  return Object.fromEntries(archive.keys.map((key) => [key, archive.array(key)]));
}

referenceSuite(
  "math",
  {
    timeSeries: (inputs) => {
      const made = series(inputs);
      const { offsets, window, step, maximumFrequency } = made;
      return {
        timestamps: offsets,
        window,
        deltaTime: step,
        maximumFrequency,
        shifted: made.at(inputs.at),
        sampleIndex: made.indexAt(inputs.query),
      };
    },
  },
  { only: /^timeSeries/ },
);

referenceSuite("files", {
  "npz.motion": ({ file, frame }) => {
    const motion = readMotionNpz(referenceFile(file));
    const { positions, rotations } = motion.frame(frame);
    const stored = members(file);
    expect(stored.parent_names.data).toEqual(motion.hierarchy.parentNames);
    return {
      ...motion,
      members: stored,
      parentNames: motion.hierarchy.parentNames,
      parentIndices: motion.hierarchy.parents,
      positions,
      quaternions: rotations,
    };
  },
  "npz.guidance": ({ file }) => ({ members: members(file), ...readGuidanceNpz(referenceFile(file)) }),
  "npy.objectArray": ({ base64 }) => readNpy(Buffer.from(base64, "base64")).data,
});

referenceSuite("motion", {
  "motion.info": ({ clip }) => {
    const { name, frameCount, hierarchy, framerate, duration } = load(clip);
    return {
      name,
      frames: frameCount,
      joints: hierarchy.count,
      framerate,
      totalTime: duration,
      deltaTime: 1 / framerate,
      boneNames: hierarchy.names,
      parentIndices: hierarchy.parents,
    };
  },
  "motion.timestamps": ({ clip, framerate, startPadding, endPadding }) =>
    load(clip).trainingTimes(framerate, startPadding, endPadding),
  "motion.frameIndices": ({ clip, timestamps }) => timestamps.map((time) => load(clip).frameAt(time)),
  "motion.sample": ({ clip, timestamps, mirrored, bones }) => {
    const motion = load(clip);
    return {
      transforms: transposed(motion.matrices(timestamps, { mirrored, joints: bones }), 4),
      boneLengths: motion.boneLengths(timestamps, { mirrored }),
      bodyProportion: timestamps.map((time) => motion.bodyProportion(time, { mirrored })),
    };
  },
  "motionModule.pose": (inputs) => {
    const pose = load(inputs.clip).module(MotionModule).sample(inputs.timestamps, features(inputs));
    const rotations = quaternions.toMatrix(new Float32Array(3 * pose.positions.length), pose.rotations);
    return { positions: pose.positions, rotations: transposed(rotations, 3), transforms: matrices(pose) };
  },
  "motionModule.velocities": (inputs) =>
    load(inputs.clip).module(MotionModule).velocities(inputs.timestamps, features(inputs)),
});

const rootOf = (inputs) => load(inputs.clip).module(RootModule);

referenceSuite("root", {
  "root.transforms": (inputs) => matrices(rootOf(inputs).sample(inputs.timestamps, features(inputs))),
  "root.velocities": (inputs) => rootOf(inputs).velocities(inputs.timestamps, features(inputs)),
  "root.deltaVectors": (inputs) => {
    const { planar, deltaTime } = inputs;
    const deltas = rootOf(inputs).deltas(inputs.timestamps, {
      ...features(inputs),
      planar,
      deltaTime: deltaTime ?? undefined,
    });
    return deltas.map((value, i) => ((planar ? i % 3 === 1 : i % 4 === 3) ? degrees(value)[0] : value));
  },
  "root.series": (inputs) => {
    const path = rootOf(inputs).series(inputs.timestamp, series(inputs.series), features(inputs));
    return { transforms: matrices(path), velocities: path.velocities, length: path.length };
  },
});

referenceSuite("control", {
  "rootSeries.control": (inputs, expected) => {
    const path = new RootSeries(series(inputs.series));
    const states = inputs.steps.map((step, afterStep) => {
      path.control(step.deltaTime, { ...inputs, ...step });
      const directions = indices(inputs.series.samples).map((i) => path.direction(i));
      return {
        afterStep,
        positions: path.positions.slice(),
        directions,
        velocities: path.velocities.slice(),
        length: path.length,
      };
    });
    return { states: expected.states.map(({ afterStep }) => states[afterStep]) };
  },
  "rootSeries.clampDistance": ({ positions, pivot, distance }) => {
    const path = new RootSeries(new TimeSeries(0, 1, positions.length));
    path.positions.set(flatten(positions));
    path.clampDistance(pivot, distance);
    return path.positions;
  },
  pid: ({ steps, integralLimit, outputLimit, ...gains }) => {
    const pid = new Pid({ ...gains, integralLimit: integralLimit ?? undefined, outputLimit: outputLimit ?? undefined });
    return steps.map(({ measurement, dt, setpoint, feedforward }) =>
      pid.update(measurement, dt, { setpoint, feedForward: feedforward }),
    );
  },
});

referenceSuite("contact", {
  "contact.labels": ({ clip, timestamps, mirrored, bones, thresholds, proportional }) => {
    const sensors = bones.map((joint, i) => ({ joint, maxSpeed: thresholds[i] }));
    return Array.from(
      new ContactModule(load(clip), { sensors, proportional }).contacts(timestamps, { mirrored }),
      Boolean,
    );
  },
});

const guidanceOf = (inputs) => load(inputs.clip).module(GuidanceModule);

referenceSuite("guidance", {
  "guidance.pose": (inputs) => guidanceOf(inputs).pose(inputs.timestamps, features(inputs)),
  "guidance.directions": (inputs) => guidanceOf(inputs).directions(inputs.timestamps, features(inputs)),
  "guidance.descriptor": (inputs) => ({
    center: guidanceOf(inputs).center(inputs.timestamps, features(inputs)),
    gradient: guidanceOf(inputs).gradient(inputs.timestamps, inputs.source, features(inputs)),
  }),
});

const trackingOf = ({ clip, trackers: [head, leftWrist, rightWrist] }) =>
  new TrackingModule(load(clip), { head, leftWrist, rightWrist });

referenceSuite("tracking", {
  "tracking.transforms": (inputs) => matrices(trackingOf(inputs).sample(inputs.timestamps, features(inputs))),
  "tracking.velocities": (inputs) => trackingOf(inputs).velocities(inputs.timestamps, features(inputs)),
  "tracking.reference": (inputs) => matrices(trackingOf(inputs).reference(inputs.timestamps, features(inputs))),
});

referenceSuite("mirror", {
  "mirror.pose": ({ clip, timestamps }) => transposed(load(clip).matrices(timestamps, { mirrored: true }), 4),
  "mirror.symmetry": ({ names }) => mirrorPartners(names),
});
