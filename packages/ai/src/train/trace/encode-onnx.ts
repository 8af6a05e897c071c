import { PbfWriter } from "pbf";
import {
  type Attributes,
  ELEMENT_CODES,
  type Graph,
  type GraphConstant,
  type GraphNode,
  type GraphPort,
} from "./graph.js";

const IR_VERSION = 8;
const OPSET = 17;
const ATTRIBUTE_TYPES = { int: 2, ints: 7 };

/** The graph as an ONNX file. The field numbers are those of onnx.proto. */
export function encodeOnnx(graph: Graph): Uint8Array {
  const pbf = new PbfWriter();
  const message = (field: number, writeFields: () => void): void => pbf.writeMessage(field, writeFields, undefined);

  const writeAttributes = (attributes: Attributes): void => {
    for (const [name, value] of Object.entries(attributes)) {
      message(5, () => {
        pbf.writeStringField(1, name);
        if (typeof value === "number") pbf.writeVarintField(3, value);
        else for (const item of value) pbf.writeVarintField(8, item);
        pbf.writeVarintField(20, typeof value === "number" ? ATTRIBUTE_TYPES.int : ATTRIBUTE_TYPES.ints);
      });
    }
  };
  const writeNode = ({ operator, inputs, outputs, attributes }: GraphNode): void => {
    for (const input of inputs) pbf.writeStringField(1, input);
    for (const output of outputs) pbf.writeStringField(2, output);
    pbf.writeStringField(4, operator);
    writeAttributes(attributes);
  };
  const writeConstant = ({ name, type, shape, values }: GraphConstant): void => {
    for (const length of shape) pbf.writeVarintField(1, length);
    pbf.writeVarintField(2, ELEMENT_CODES[type]);
    pbf.writeStringField(8, name);
    pbf.writeBytesField(9, new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
  };
  const writeLength = (length: number): void => {
    if (!graph.isBatched(length)) pbf.writeVarintField(1, length);
    else if (length === graph.batchMarker) pbf.writeStringField(2, "batch");
  };
  const writePort = ({ name, shape }: GraphPort): void => {
    const writeTensorType = (): void => {
      pbf.writeVarintField(1, ELEMENT_CODES.float32);
      message(2, () => {
        for (const length of shape) message(1, () => writeLength(length));
      });
    };
    pbf.writeStringField(1, name);
    message(2, () => message(1, writeTensorType));
  };

  pbf.writeVarintField(1, IR_VERSION);
  pbf.writeStringField(2, "ai4anim");
  message(7, () => {
    for (const node of graph.nodes) message(1, () => writeNode(node));
    pbf.writeStringField(2, "network");
    for (const constant of graph.constants) message(5, () => writeConstant(constant));
    for (const port of graph.inputs) message(11, () => writePort(port));
    for (const port of graph.outputs) message(12, () => writePort(port));
  });
  message(8, () => pbf.writeVarintField(2, OPSET));
  return pbf.finish();
}
