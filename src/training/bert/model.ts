// BERT, with one departure: positions count from the last [SEP], and each part between two [SEP]s
// has a type of its own. A term then looks the same wherever the side before it ends.
import type { Random } from '../../domain/random';
import { filled, randomTensor, type Tensors } from '../tensor';

export interface BertShape {
  width: number;
  heads: number;
  layers: number;
}

export interface Bert {
  shape: BertShape;
  vocabulary: string[];
  /** Named as in Hugging Face's BertModel. */
  weights: Tensors;
}

/** A BERT with a linear layer, named `classifier`, on its `[CLS]` vector. */
export interface BertClassifier extends Bert {
  labels: string[];
}

export const MOST_TOKENS = 96;
export const MOST_PARTS = 6;
export const NORM_EPSILON = 1e-12;
export const WORDS = 'embeddings.word_embeddings.weight';
export const POSITIONS = 'embeddings.position_embeddings.weight';
export const PARTS = 'embeddings.token_type_embeddings.weight';

const DEVIATION = 0.02;

export function randomLinear(name: string, shape: [number, number], random: Random): Tensors {
  return {
    [`${name}.weight`]: randomTensor(shape, DEVIATION, random),
    [`${name}.bias`]: filled([shape[0]], () => 0),
  };
}

export function randomBert(shape: BertShape, vocabulary: string[], random: Random): Bert {
  const { width } = shape;
  const norm = (name: string) => ({
    [`${name}.LayerNorm.weight`]: filled([width], () => 1),
    [`${name}.LayerNorm.bias`]: filled([width], () => 0),
  });
  const weights: Tensors = {
    [WORDS]: randomTensor([vocabulary.length, width], DEVIATION, random),
    [POSITIONS]: randomTensor([MOST_TOKENS, width], DEVIATION, random),
    [PARTS]: randomTensor([MOST_PARTS, width], DEVIATION, random),
    ...norm('embeddings'),
  };
  for (let index = 0; index < shape.layers; index++) {
    const layer = `encoder.layer.${index}`;
    for (const name of ['self.query', 'self.key', 'self.value', 'output.dense']) {
      Object.assign(weights, randomLinear(`${layer}.attention.${name}`, [width, width], random));
    }
    Object.assign(
      weights,
      norm(`${layer}.attention.output`),
      randomLinear(`${layer}.intermediate.dense`, [4 * width, width], random),
      randomLinear(`${layer}.output.dense`, [width, 4 * width], random),
      norm(`${layer}.output`),
    );
  }
  return { shape, vocabulary, weights };
}

/** The weights without any layer that was put on top. */
export function encoderOf(weights: Tensors): Tensors {
  const entries = Object.entries(weights).filter(([name]) => /^(embeddings|encoder)\./.test(name));
  return Object.fromEntries(entries);
}
