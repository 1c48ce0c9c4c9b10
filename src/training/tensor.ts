import type { Random } from '../domain/random';

/** Weights as plain data, row by row. They can be copied, stored and sent between threads. */
export interface Tensor {
  shape: number[];
  data: Float32Array<ArrayBuffer>;
}

export type Tensors = Record<string, Tensor>;

export function filled(shape: number[], value: () => number): Tensor {
  const length = shape.reduce((product, size) => product * size, 1);
  return { shape, data: Float32Array.from({ length }, value) };
}

/** Evenly spread around 0, with this standard deviation. */
export function randomTensor(shape: number[], deviation: number, random: Random): Tensor {
  return filled(shape, () => (2 * random.next() - 1) * Math.sqrt(3) * deviation);
}

export function rowOf({ shape, data }: Tensor, row: number): Float32Array {
  const width = shape.at(-1) ?? 1;
  return data.subarray(row * width, (row + 1) * width);
}

export function tensorNamed(tensors: Tensors, name: string): Tensor {
  const tensor = tensors[name];
  if (!tensor) throw new RangeError(`The model has no weights named ${name}.`);
  return tensor;
}

export function transposed({ shape: [rows = 0, columns = 0], data }: Tensor): Tensor {
  const turned = new Float32Array(data.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      turned[column * rows + row] = data[row * columns + column] as number;
  }
  return { shape: [columns, rows], data: turned };
}
