import { PbfReader, PbfWriter } from "pbf";
import { outputAxisOf } from "./plan.js";
import { ELEMENT, eachField, type OnnxGraph, readOnnx, readPort, readTensor } from "./read-onnx.js";
import { quantizeWeights, type Weights } from "./weights.js";

/** The first opset whose DequantizeLinear takes a scale for each output. */
const LEAST_OPSET = 13;
const INTEGER_ATTRIBUTE = 2;

/**
 * The same ONNX graph with the weights of its matrix products in 8 bits, at about a quarter of the size.
 * The controller gives the same answers for both files, and ONNX Runtime runs either.
 */
export function quantizeOnnx(onnx: Uint8Array): Uint8Array {
  const matrices = quantizeMatrices(readOnnx(onnx));
  const source = new PbfReader(onnx);
  const pbf = new PbfWriter();
  const copyField = (field: number): void => {
    const start = source.pos;
    source.skip(source.type);
    pbf.writeTag(field, source.type);
    pbf.realloc(source.pos - start);
    pbf.buf.set(onnx.subarray(start, source.pos), pbf.pos);
    pbf.pos += source.pos - start;
  };
  const writeGraph = (): void => {
    for (const [name, weights] of matrices) writeQuantized(pbf, name, weights);
    eachField(source, (field) => {
      const { pos, type } = source;
      // Old exporters list their constants among the inputs too.
      if (field === 5 ? matrices.has(readTensor(source).name) : field === 11 && matrices.has(readPort(source).name))
        return;
      Object.assign(source, { pos, type });
      copyField(field);
    });
  };
  source.readFields(
    (field) => (field === 7 ? pbf.writeMessage(7, writeGraph, undefined) : copyField(field)),
    undefined,
  );
  return pbf.finish().slice();
}

/** The float matrices that serve only as weights, and always the same way round. */
function quantizeMatrices({ opset, nodes, constants }: OnnxGraph): Map<string, Weights> {
  const matrices = new Map<string, Weights>();
  for (const { name, shape, values } of constants.values()) {
    if (opset < LEAST_OPSET || shape.length !== 2 || !(values instanceof Float32Array)) continue;
    const uses = nodes.filter(({ inputs }) => inputs.includes(name));
    const [axis, ...others] = new Set(uses.map((node) => (node.inputs[1] === name ? outputAxisOf(node) : undefined)));
    if (axis !== undefined && others.length === 0) matrices.set(name, quantizeWeights(values, shape, axis));
  }
  return matrices;
}

/** Two constants, and the node that makes the floats called `name` of them. */
function writeQuantized(pbf: PbfWriter, name: string, { shape, axis, integers, scales }: Weights): void {
  const message = (field: number, writeFields: () => void): void => pbf.writeMessage(field, writeFields, undefined);
  const parts = [
    { part: `${name}.int8`, type: ELEMENT.int8, lengths: shape, values: integers },
    { part: `${name}.scale`, type: ELEMENT.float32, lengths: [scales.length], values: scales },
  ];
  for (const { part, type, lengths, values } of parts) {
    message(5, () => {
      for (const length of lengths) pbf.writeVarintField(1, length);
      pbf.writeVarintField(2, type);
      pbf.writeStringField(8, part);
      pbf.writeBytesField(9, new Uint8Array(values.buffer));
    });
  }
  message(1, () => {
    for (const { part } of parts) pbf.writeStringField(1, part);
    pbf.writeStringField(2, name);
    pbf.writeStringField(4, "DequantizeLinear");
    message(5, () => {
      pbf.writeStringField(1, "axis");
      pbf.writeVarintField(3, axis);
      pbf.writeVarintField(20, INTEGER_ATTRIBUTE);
    });
  });
}
