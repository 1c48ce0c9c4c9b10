import { create, fromBinary, toBinary, type MessageInitShape } from '@bufbuild/protobuf';
import {
  AttributeProto_AttributeType as Attribute,
  ModelProtoSchema,
  TensorProto_DataType as DataType,
  type NodeProtoSchema,
  type TensorProtoSchema,
} from 'onnx-buf';
import { rowOf, type Tensor, type Tensors } from './tensor';

type Attributes = Record<string, number | number[] | string>;
type Values = Float32Array<ArrayBuffer> | Int8Array<ArrayBuffer> | BigInt64Array<ArrayBuffer>;

export const TO_FLOAT = { to: DataType.FLOAT };
export const TO_INTEGER = { to: DataType.INT64 };

const OPSET = 20n;
const IR_VERSION = 9n;
const LARGEST_BYTE = 127;
const SCALE = '.scale';

/** Builds an ONNX model. Each method returns the name of the value that it adds. */
export class OnnxGraph {
  private readonly nodes: MessageInitShape<typeof NodeProtoSchema>[] = [];
  private readonly constants: MessageInitShape<typeof TensorProtoSchema>[] = [];

  node(opType: string, input: string[], attributes: Attributes = {}): string {
    const output = `t${this.nodes.length}`;
    const attribute = Object.entries(attributes).map(([name, value]) => attributeOf(name, value));
    this.nodes.push({ opType, input, output: [output], attribute });
    return output;
  }

  integers(values: number | number[]): string {
    const shape = Array.isArray(values) ? [values.length] : [];
    return this.constant(BigInt64Array.from([values].flat(), BigInt), shape);
  }

  float(value: number): string {
    return this.constant(Float32Array.of(value), []);
  }

  /** With `quantise`, a matrix is stored in 8 bits with a scale for each row, and runs in 32. */
  weight(name: string, tensor: Tensor, quantise: boolean): string {
    const [rows = 0, width] = tensor.shape;
    if (!quantise || width === undefined) return this.constant(tensor.data, tensor.shape, name);

    const scales = Float32Array.from({ length: rows }, (_, row) => {
      return Math.max(1e-12, ...rowOf(tensor, row).map(Math.abs)) / LARGEST_BYTE;
    });
    const bytes = Int8Array.from(tensor.data, (value, index) => {
      return Math.round(value / (scales[Math.floor(index / width)] ?? 1));
    });
    const widened = this.node('Cast', [this.constant(bytes, tensor.shape, name)], TO_FLOAT);
    return this.node('Mul', [widened, this.constant(scales, [rows, 1], name + SCALE)]);
  }

  /** @param inputs Integer tables of [batch, length]. `logits` names the output. */
  encode(inputs: string[], logits: string): Uint8Array {
    const last = { opType: 'Identity', input: [logits], output: ['logits'] };
    const model = create(ModelProtoSchema, {
      irVersion: IR_VERSION,
      opsetImport: [{ domain: '', version: OPSET }],
      producerName: 'whywrong',
      graph: {
        name: 'model',
        node: [...this.nodes, last],
        initializer: this.constants,
        input: inputs.map((name) => table(name, DataType.INT64, 'length')),
        output: [table('logits', DataType.FLOAT, 'classes')],
      },
    });
    return toBinary(ModelProtoSchema, model);
  }

  private constant(values: Values, shape: number[], name = `c${this.constants.length}`): string {
    const rawData = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.constants.push({ name, dims: shape.map(BigInt), dataType: typeOf(values), rawData });
    return name;
  }
}

/** The weights that `OnnxGraph.weight` stored, by name and in 32 bits. */
export function readOnnxWeights(bytes: Uint8Array): Tensors {
  const stored = fromBinary(ModelProtoSchema, bytes).graph?.initializer ?? [];
  const buffers = new Map(
    stored.map(({ name, rawData }) => [name, new Uint8Array(rawData).buffer]),
  );
  const weights: Tensors = {};
  for (const { name, dims, dataType } of stored.filter((it) => /\.(weight|bias)$/.test(it.name))) {
    const [shape, buffer] = [dims.map(Number), buffers.get(name) as ArrayBuffer];
    const scales = new Float32Array(buffers.get(name + SCALE) ?? new ArrayBuffer(0));
    const widen = (byte: number, index: number) =>
      byte * (scales[Math.floor(index / (shape[1] ?? 1))] ?? 1);
    const isQuantised = dataType === DataType.INT8;
    const data = isQuantised
      ? Float32Array.from(new Int8Array(buffer), widen)
      : new Float32Array(buffer);
    weights[name] = { shape, data };
  }
  return weights;
}

function typeOf(values: Values): DataType {
  if (values instanceof Float32Array) return DataType.FLOAT;
  return values instanceof Int8Array ? DataType.INT8 : DataType.INT64;
}

function attributeOf(name: string, value: Attributes[string]) {
  if (Array.isArray(value)) return { name, type: Attribute.INTS, ints: value.map(BigInt) };
  if (typeof value === 'string') {
    return { name, type: Attribute.STRING, s: new TextEncoder().encode(value) };
  }
  if (Number.isInteger(value)) return { name, type: Attribute.INT, i: BigInt(value) };
  return { name, type: Attribute.FLOAT, f: value };
}

function table(name: string, elemType: DataType, columns: string) {
  const dim = ['batch', columns].map((value) => ({ value: { case: 'dimParam' as const, value } }));
  return {
    name,
    type: { value: { case: 'tensorType' as const, value: { elemType, shape: { dim } } } },
  };
}
