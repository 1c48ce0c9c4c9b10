// The same calculation as forward.ts, as an ONNX graph.
import { OnnxGraph, TO_FLOAT, TO_INTEGER } from '../onnx-graph';
import { tensorNamed } from '../tensor';
import { MOST_PARTS, NORM_EPSILON, PARTS, POSITIONS, WORDS, type BertClassifier } from './model';
import { SPECIAL } from './tokenizer';

const IDS = 'input_ids';
const MASK = 'attention_mask';

export function toOnnx(model: BertClassifier, quantise: boolean): Uint8Array {
  const { width, heads, layers } = model.shape;
  const graph = new OnnxGraph();
  const add = (a: string, b: string) => graph.node('Add', [a, b]);
  const weight = (name: string) => graph.weight(name, tensorNamed(model.weights, name), quantise);
  const embed = (name: string, ids: string) => graph.node('Gather', [weight(name), ids]);

  function linear(x: string, name: string): string {
    const turned = graph.node('Transpose', [weight(`${name}.weight`)], { perm: [1, 0] });
    return add(graph.node('MatMul', [x, turned]), weight(`${name}.bias`));
  }

  function norm(x: string, name: string): string {
    const learned = ['weight', 'bias'].map((part) => weight(`${name}.LayerNorm.${part}`));
    return graph.node('LayerNormalization', [x, ...learned], { axis: -1, epsilon: NORM_EPSILON });
  }

  function attend(x: string, name: string, ignored: string): string {
    const byHead = (part: string, perm: number[]) => {
      const shape = graph.integers([0, 0, heads, width / heads]);
      const split = graph.node('Reshape', [linear(x, `${name}.self.${part}`), shape]);
      return graph.node('Transpose', [split], { perm });
    };
    const pairs = graph.node('MatMul', [
      byHead('query', [0, 2, 1, 3]),
      byHead('key', [0, 2, 3, 1]),
    ]);
    const scores = graph.node('Mul', [pairs, graph.float((width / heads) ** -0.5)]);
    const shares = graph.node('Softmax', [add(scores, ignored)], { axis: -1 });
    const mixed = graph.node('MatMul', [shares, byHead('value', [0, 2, 1, 3])]);
    const byToken = graph.node('Transpose', [mixed], { perm: [0, 2, 1, 3] });
    const joined = graph.node('Reshape', [byToken, graph.integers([0, 0, width])]);
    return linear(joined, `${name}.output.dense`);
  }

  const { parts, positions } = placesOfTokens(graph);
  const ignored = paddingPenalty(graph);
  const placed = add(embed(POSITIONS, positions), embed(PARTS, parts));
  let x = norm(add(embed(WORDS, IDS), placed), 'embeddings');
  for (let index = 0; index < layers; index++) {
    const layer = `encoder.layer.${index}`;
    x = norm(add(x, attend(x, `${layer}.attention`, ignored)), `${layer}.attention.output`);
    const wide = linear(x, `${layer}.intermediate.dense`);
    const inner = graph.node('Gelu', [wide], { approximate: 'tanh' });
    x = norm(add(x, linear(inner, `${layer}.output.dense`)), `${layer}.output`);
  }
  const first = graph.node('Gather', [x, graph.integers(0)], { axis: 1 });
  return graph.encode([IDS, MASK], linear(first, 'classifier'));
}

/** A token's part is how many [SEP]s come before it, and its position how many of its part do. */
function placesOfTokens(graph: OnnxGraph): { parts: string; positions: string } {
  const equal = (a: string, b: string) =>
    graph.node('Cast', [graph.node('Equal', [a, b])], TO_FLOAT);
  const separators = equal(IDS, graph.integers(SPECIAL.separator));
  const counted = graph.node('CumSum', [separators, graph.integers(1)], { exclusive: 1 });
  const along = (axis: number) => graph.node('Unsqueeze', [counted, graph.integers([axis])]);
  const earlier = graph.node('Trilu', [equal(along(2), along(1)), graph.integers(-1)], {
    upper: 0,
  });
  const positions = graph.node('ReduceSum', [earlier, graph.integers([2])], { keepdims: 0 });
  const parts = graph.node('Min', [counted, graph.float(MOST_PARTS - 1)]);
  return {
    parts: graph.node('Cast', [parts], TO_INTEGER),
    positions: graph.node('Cast', [positions], TO_INTEGER),
  };
}

function paddingPenalty(graph: OnnxGraph): string {
  const missing = graph.node('Sub', [graph.node('Cast', [MASK], TO_FLOAT), graph.float(1)]);
  const penalty = graph.node('Mul', [missing, graph.float(1e4)]);
  return graph.node('Unsqueeze', [penalty, graph.integers([1, 2])]);
}
