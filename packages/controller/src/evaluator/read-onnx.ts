// The field numbers are those of onnx.proto.
import { InputError, messageOf } from "@ai4anim/math";
import { PbfReader } from "pbf";

/** ONNX's numbers for element types. */
export const ELEMENT = { float32: 1, int8: 3, int64: 7 };

export interface OnnxNode {
  operator: string;
  domain: string;
  inputs: string[];
  outputs: string[];
  /** Those that are one number. */
  attributes: Map<string, number>;
}

export interface OnnxTensor {
  name: string;
  shape: number[];
  /** Missing for other types, and where the numbers lie in another file. */
  values?: Float32Array | Int8Array | BigInt64Array;
}

export interface OnnxPort {
  name: string;
  type: number;
  /** -1 for a free axis. */
  shape: number[];
}

/** As much of an ONNX file as the evaluator needs. */
export interface OnnxGraph {
  opset: number;
  nodes: OnnxNode[];
  constants: Map<string, OnnxTensor>;
  inputs: OnnxPort[];
  outputs: OnnxPort[];
}

/** Throws an `InputError` for bytes that are not a whole ONNX file. */
export function readOnnx(bytes: Uint8Array): OnnxGraph {
  const graph: OnnxGraph = { opset: 0, nodes: [], constants: new Map(), inputs: [], outputs: [] };
  const pbf = new PbfReader(bytes);
  try {
    pbf.readFields((field) => {
      if (field === 7) readGraph(pbf, graph);
      else if (field === 8) graph.opset = readOpset(pbf) ?? graph.opset;
    }, undefined);
    if (pbf.pos > bytes.length) throw new Error("it is cut short");
    if (graph.outputs.length === 0) throw new Error("it holds no graph");
  } catch (error) {
    throw new InputError("bad-onnx", `It cannot be loaded as an ONNX network (${messageOf(error)}).`, { cause: error });
  }
  graph.inputs = graph.inputs.filter(({ name }) => !graph.constants.has(name));
  return graph;
}

/** Calls `read` with the number of each field of the message that comes next. What it does not read is skipped. */
export function eachField(pbf: PbfReader, read: (field: number) => void): void {
  const end = pbf.readVarint() + pbf.pos;
  if (end > pbf.length) throw new Error("it is cut short");
  pbf.readFields(read, undefined, end);
}

function readOpset(pbf: PbfReader): number | undefined {
  let domain = "";
  let version = 0;
  eachField(pbf, (field) => {
    if (field === 1) domain = pbf.readString();
    else if (field === 2) version = pbf.readVarint();
  });
  return domain === "" ? version : undefined;
}

function readGraph(pbf: PbfReader, graph: OnnxGraph): void {
  eachField(pbf, (field) => {
    if (field === 1) graph.nodes.push(readNode(pbf));
    else if (field === 11) graph.inputs.push(readPort(pbf));
    else if (field === 12) graph.outputs.push(readPort(pbf));
    else if (field === 5) {
      const tensor = readTensor(pbf);
      graph.constants.set(tensor.name, tensor);
    }
  });
}

function readNode(pbf: PbfReader): OnnxNode {
  const node: OnnxNode = { operator: "", domain: "", inputs: [], outputs: [], attributes: new Map() };
  eachField(pbf, (field) => {
    if (field === 1) node.inputs.push(pbf.readString());
    else if (field === 2) node.outputs.push(pbf.readString());
    else if (field === 4) node.operator = pbf.readString();
    else if (field === 5) node.attributes.set(...readAttribute(pbf));
    else if (field === 7) node.domain = pbf.readString();
  });
  return node;
}

function readAttribute(pbf: PbfReader): [name: string, value: number] {
  let name = "";
  let value = 0;
  eachField(pbf, (field) => {
    if (field === 1) name = pbf.readString();
    else if (field === 2) value = pbf.readFloat();
    else if (field === 3) value = pbf.readVarint(true);
  });
  return [name, value];
}

export function readTensor(pbf: PbfReader): OnnxTensor {
  const tensor: OnnxTensor = { name: "", shape: [] };
  let type = 0;
  let raw: ArrayBuffer | undefined;
  eachField(pbf, (field) => {
    if (field === 1) pbf.readPackedVarint(tensor.shape);
    else if (field === 2) type = pbf.readVarint();
    else if (field === 8) tensor.name = pbf.readString();
    // Copied, because the numbers need not be aligned in the file.
    else if (field === 9) raw = new Uint8Array(pbf.readBytes()).buffer;
  });
  if (raw && type === ELEMENT.float32) tensor.values = new Float32Array(raw);
  if (raw && type === ELEMENT.int8) tensor.values = new Int8Array(raw);
  if (raw && type === ELEMENT.int64) tensor.values = new BigInt64Array(raw);
  if (tensor.values && tensor.values.length !== sizeOf(tensor.shape)) {
    throw new Error(`"${tensor.name}" does not fill its shape`);
  }
  return tensor;
}

export function readPort(pbf: PbfReader): OnnxPort {
  const port: OnnxPort = { name: "", type: 0, shape: [] };
  const readAxis = (): void => {
    let length = -1;
    eachField(pbf, (field) => {
      if (field === 1) length = pbf.readVarint(true);
    });
    port.shape.push(length);
  };
  const readTensorType = (field: number): void => {
    if (field === 1) port.type = pbf.readVarint();
    else if (field === 2) eachField(pbf, readAxis);
  };
  eachField(pbf, (field) => {
    if (field === 1) port.name = pbf.readString();
    else if (field === 2) eachField(pbf, (kind) => kind === 1 && eachField(pbf, readTensorType));
  });
  return port;
}

/** How many items a shape holds. */
export const sizeOf = (shape: readonly number[]): number => shape.reduce((size, length) => size * length, 1);
