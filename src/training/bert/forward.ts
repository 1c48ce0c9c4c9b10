import { nn, numpy as np, tree } from '@jax-js/jax';
import type { Arrays } from '../device-arrays';
import type { Inputs } from './batch';
import { NORM_EPSILON, PARTS, POSITIONS, WORDS, type BertShape } from './model';

/** The layer on top: `classifier` reads `[CLS]`, and `unmasker` reads every token. */
export type Head = 'classifier' | 'unmasker';

/** One row of logits for each text, or for each token. Consumes the weights and the inputs. */
export function forward(weights: Arrays, inputs: Inputs, shape: BertShape, head: Head): np.Array {
  const { width, heads, layers } = shape;
  const [batch = 0] = inputs.words.shape;
  const weight = (name: string) => (weights[name] as np.Array).ref;

  const linear = (x: np.Array, name: string) =>
    np.dot(x, weight(`${name}.weight`).transpose()).add(weight(`${name}.bias`));

  function norm(x: np.Array, name: string): np.Array {
    const centred = x.ref.sub(x.mean(-1, { keepdims: true }));
    const variance = np.square(centred.ref).mean(-1, { keepdims: true });
    const scaled = centred.div(np.sqrt(variance.add(NORM_EPSILON)));
    return scaled.mul(weight(`${name}.LayerNorm.weight`)).add(weight(`${name}.LayerNorm.bias`));
  }

  function attend(asking: np.Array, all: np.Array, name: string): np.Array {
    const byHead = (x: np.Array, part: string) =>
      linear(x, `${name}.self.${part}`)
        .reshape([batch, -1, heads, width / heads])
        .transpose([0, 2, 1, 3]);
    const keys = byHead(all.ref, 'key').transpose([0, 1, 3, 2]);
    const scores = np.matmul(byHead(asking, 'query'), keys).mul((width / heads) ** -0.5);
    const shares = nn.softmax(scores.add(inputs.ignored.ref.reshape([batch, 1, 1, -1])), -1);
    const mixed = np.matmul(shares, byHead(all, 'value')).transpose([0, 2, 1, 3]);
    return linear(mixed.reshape([-1, width]), `${name}.output.dense`);
  }

  // As a product, which is many times faster to differentiate than indexing.
  function embed(name: string, ids: np.Array): np.Array {
    const table = weight(name);
    return np.dot(nn.oneHot(ids.reshape([-1]), table.shape[0] ?? 0), table);
  }

  const placed = embed(POSITIONS, inputs.positions).add(embed(PARTS, inputs.parts));
  let x = norm(embed(WORDS, inputs.words).add(placed), 'embeddings');
  for (let index = 0; index < layers; index++) {
    const layer = `encoder.layer.${index}`;
    // Only [CLS] is read from the last layer, so the other tokens need not be updated there.
    const isNarrow = head === 'classifier' && index === layers - 1;
    const asking = isNarrow ? x.ref.reshape([batch, -1, width]).slice([], 0) : x.ref;
    const attended = attend(asking.ref, x, `${layer}.attention`);
    x = norm(asking.add(attended), `${layer}.attention.output`);
    const inner = nn.gelu(linear(x.ref, `${layer}.intermediate.dense`), { approximate: true });
    x = norm(x.add(linear(inner, `${layer}.output.dense`)), `${layer}.output`);
  }
  const logits = linear(x, head);
  tree.dispose([weights, inputs.ignored]);
  return logits;
}
