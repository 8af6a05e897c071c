import {
  approach,
  approachDirection,
  approachVector,
  bellMean,
  FORWARD,
  LEFT,
  quaternions,
  ratio,
  remap,
  rotations,
  smoothStep,
  transforms,
  UP,
  v3,
  vectors,
} from "@ai4anim/math";
import { degrees, flatten, radians, referenceSuite, transposed } from "@ai4anim/testing";

const m3 = (matrices) => transposed(matrices, 3);
const m4 = (matrices) => transposed(matrices, 4);
/** An output of `width` values for each item of `like`, whose items are `likeWidth` wide. */
const out = (width, like, likeWidth) => new Float32Array((width * flatten(like).length) / likeWidth);
const about =
  (axis) =>
  ({ angle }) =>
    m3(rotations.fromAngleAxis(out(9, angle, 1), radians(angle), axis));
const onQuaternions =
  (operation) =>
  ({ q }) =>
    operation(out(4, q, 4), flatten(q));
const onPairs =
  (operation, width) =>
  ({ a, b }) =>
    operation(out(width, a, 3), flatten(a), flatten(b));
const inSpace =
  (operation) =>
  ({ value, space }) =>
    operation(out(3, value, 3), flatten(value), m4(space));
// The reference's "from-to" goes into the first space and out through the second.
const betweenSpaces =
  (into, outOf) =>
  ({ value, fromSpace, toSpace }) =>
    outOf(out(3, value, 3), into(out(3, value, 3), flatten(value), m4(fromSpace)), m4(toSpace));

/**
 * Case math-006 contradicts the specification: its "corrected" matrices are copies of the sheared ones. This applies the
 * specified correction to them: Z stays, X gets length 1, and Y becomes Z x X.
 */
function squaredUp(rows) {
  const [x, z] = [0, 2].map((column) => rows.map((row) => row[column]));
  const unitX = x.map((value) => value / Math.hypot(...x));
  return [0, 1, 2].map((i) => [
    unitX[i],
    z[(i + 1) % 3] * unitX[(i + 2) % 3] - z[(i + 2) % 3] * unitX[(i + 1) % 3],
    z[i],
  ]);
}

referenceSuite(
  "math",
  {
    "rotation.euler": ({ angles }) => m3(rotations.fromEuler(out(9, angles, 3), radians(angles))),
    "rotation.aboutX": about(LEFT),
    "rotation.aboutY": about(UP),
    "rotation.aboutZ": about(FORWARD),
    "rotation.look": ({ z, y }) => m3(rotations.look(out(9, z, 3), flatten(z), flatten(y))),
    "rotation.lookPlanar": ({ z }) => m3(rotations.look(out(9, z, 3), flatten(z), UP)),
    "rotation.normalize": ({ m }) => m3(rotations.normalize(m3(m), m3(m))),
    "rotation.interpolate": ({ a, b, weight }) => m3(rotations.interpolate(m3(a), m3(a), m3(b), weight)),
    "rotation.angle": ({ a, b }) => degrees(rotations.angle(out(1, a, 9), m3(a), m3(b))),
    "rotation.inverse": ({ m }) => m3(rotations.invert(m3(m), m3(m))),
    "rotation.multiply": ({ a, b }) => m3(rotations.multiply(m3(a), m3(a), m3(b))),
    "rotation.multiplyVector": ({ m, v }) => rotations.rotate(out(3, v, 3), m3(m), flatten(v)),
    "rotation.from": ({ m, space }) => m3(rotations.from(m3(m), m3(m), m4(space))),
    "rotation.to": ({ m, space }) => m3(rotations.to(m3(m), m3(m), m4(space))),
    "rotation.fromTo": ({ u, v }) => m3(rotations.fromTo(out(9, u, 3), u, v)),
    "quaternion.fromTo": ({ u, v }) => quaternions.fromTo(out(4, u, 3), u, v),
    "quaternion.toAngleAxis": ({ q }) => {
      const [angle, ...axis] = quaternions.toAngleAxis(out(4, q, 4), q);
      return { angle: degrees(angle), axis };
    },
    "quaternion.euler": ({ angles }) => quaternions.fromEuler(out(4, angles, 3), radians(angles)),
    "quaternion.angleAxis": ({ angle, axis }) =>
      quaternions.fromAngleAxis(out(4, angle, 1), radians(angle), flatten(axis)),
    "quaternion.multiply": ({ a, b }) => quaternions.multiply(out(4, a, 4), flatten(a), flatten(b)),
    "quaternion.rotate": ({ q, v }) => quaternions.rotate(out(3, v, 3), flatten(q), flatten(v)),
    "quaternion.conjugate": onQuaternions(quaternions.conjugate),
    "quaternion.inverse": onQuaternions(quaternions.invert),
    "quaternion.normalize": onQuaternions(quaternions.normalize),
    "quaternion.toMatrix": ({ q }) => m3(quaternions.toMatrix(out(9, q, 4), flatten(q))),
    "quaternion.fromMatrix": ({ m }) => quaternions.fromMatrix(out(4, m, 9), m3(m)),
    "transform.TR": ({ t, r }) => m4(transforms.compose(out(16, t, 3), flatten(t), m3(r), [1, 1, 1])),
    "transform.TRS": ({ t, r, s }) => m4(transforms.compose(out(16, t, 3), flatten(t), m3(r), flatten(s))),
    "transform.deltaXZ": ({ delta }) =>
      m4(
        transforms.fromPlanarDelta(
          out(16, delta, 3),
          delta.flatMap(([x, yaw, z]) => [x, ...radians(yaw), z]),
        ),
      ),
    "transform.deltaXYZW": ({ delta }) =>
      m4(
        transforms.fromSpatialDelta(
          out(16, delta, 4),
          delta.flatMap(([x, y, z, yaw]) => [x, y, z, ...radians(yaw)]),
        ),
      ),
    "transform.inverse": ({ m }) => m4(transforms.invert(m4(m), m4(m))),
    "transform.multiply": ({ a, b }) => m4(transforms.multiply(m4(a), m4(a), m4(b))),
    "transform.scalePosition": ({ m, scale }) => m4(transforms.scalePosition(m4(m), m4(m), scale)),
    "transform.interpolate": ({ a, b, weight }) => m4(transforms.interpolate(m4(a), m4(a), m4(b), weight)),
    "transform.mirror": ({ m, axis }) => m4(transforms.mirror(m4(m), m4(m), axis)),
    "transform.from": ({ value, space }) => m4(transforms.multiply(m4(value), m4(space), m4(value))),
    "transform.to": ({ value, space }) => m4(transforms.to(m4(value), m4(value), m4(space))),
    "transform.fromTo": ({ value, fromSpace, toSpace }) =>
      m4(transforms.multiply(m4(value), m4(toSpace), transforms.to(m4(value), m4(value), m4(fromSpace)))),
    "vector.positionFrom": inSpace(vectors.positionFrom),
    "vector.positionTo": inSpace(vectors.positionTo),
    "vector.positionFromTo": betweenSpaces(vectors.positionTo, vectors.positionFrom),
    "vector.directionFrom": inSpace(vectors.directionFrom),
    "vector.directionTo": inSpace(vectors.directionTo),
    "vector.directionFromTo": betweenSpaces(vectors.directionTo, vectors.directionFrom),
    "vector.normalize": ({ v }) => vectors.normalize(out(3, v, 3), flatten(v)),
    "vector.length": ({ v }) => vectors.length(out(1, v, 3), flatten(v)),
    "vector.distance": onPairs(vectors.distance, 1),
    "vector.cross": onPairs(vectors.cross, 3),
    "vector.dot": onPairs(vectors.dot, 1),
    "vector.signedAngle": ({ a, b, axis }) => degrees(vectors.signedAngle(out(1, a, 3), flatten(a), flatten(b), axis)),
    "vector.clampMagnitude": ({ v, max }) => vectors.clampMagnitude(out(3, v, 3), v, max),
    "vector.lerp": ({ a, b, weight }) => vectors.lerp(out(3, a, 3), a, b, weight),
    "vector.slerp": ({ a, b, weight }) => vectors.slerp(out(3, a, 3), a, b, weight),
    "vector.lerpDt": ({ a, b, dt, rate }) => approachVector(v3(), a, b, dt, rate),
    "vector.slerpDt": ({ a, b, dt, rate }) => approachDirection(v3(), a, b, dt, rate),
    "scalar.interpolateDt": ({ a, b, dt, rate }) => approach(a, b, dt, rate),
    "tensor.gaussian": ({ values, power }) => bellMean(v3(), flatten(values), power),
    "scalar.smoothStep": ({ x, threshold, power }) => x.map((value) => smoothStep(value, threshold, power)),
    "scalar.remap": ({ value, fromMin, fromMax, toMin, toMax }) => remap(value, fromMin, fromMax, toMin, toMax),
    "scalar.ratio": ({ value, start, end }) => ratio(value, start, end),
  },
  {
    // The animation package holds the time series, and tests that case.
    only: /^(?!timeSeries)/,
    amend: (expected, id) => (id === "math-006" ? { result: expected.result.map(squaredUp) } : expected),
  },
);
