import type { ClassifierFiles } from '../../ports/classifier';
import { readOnnxWeights } from '../onnx-graph';
import { MOST_PARTS, MOST_TOKENS, type BertClassifier } from './model';
import { toOnnx } from './to-onnx';
import { tokenizerJson } from './tokenizer';

/** The model as a folder that Transformers.js can load. Quantising makes it a quarter the size. */
export function exportClassifier(model: BertClassifier, { quantise = true } = {}): ClassifierFiles {
  const json = (value: object) => new TextEncoder().encode(`${JSON.stringify(value, null, 2)}\n`);
  return {
    'config.json': json({
      model_type: 'bert',
      hidden_size: model.shape.width,
      num_attention_heads: model.shape.heads,
      num_hidden_layers: model.shape.layers,
      max_position_embeddings: MOST_TOKENS,
      type_vocab_size: MOST_PARTS,
      vocab_size: model.vocabulary.length,
      id2label: { ...model.labels },
    }),
    'tokenizer.json': json(tokenizerJson(model.vocabulary)),
    'tokenizer_config.json': json({
      tokenizer_class: 'BertTokenizer',
      model_max_length: MOST_TOKENS,
      cls_token: '[CLS]',
      sep_token: '[SEP]',
      pad_token: '[PAD]',
      unk_token: '[UNK]',
      mask_token: '[MASK]',
    }),
    'onnx/model.onnx': toOnnx(model, quantise),
  };
}

/** The reverse, so that an exported model can be trained further. */
export function importClassifier(files: ClassifierFiles): BertClassifier {
  const json = (bytes: Uint8Array) => JSON.parse(new TextDecoder().decode(bytes));
  const config = json(files['config.json']);
  const ids = Object.entries<number>(json(files['tokenizer.json']).model.vocab);
  return {
    shape: {
      width: config.hidden_size,
      heads: config.num_attention_heads,
      layers: config.num_hidden_layers,
    },
    vocabulary: ids.sort((a, b) => a[1] - b[1]).map(([word]) => word),
    labels: Object.values(config.id2label),
    weights: readOnnxWeights(files['onnx/model.onnx']),
  };
}
