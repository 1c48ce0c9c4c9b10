import * as v from 'valibot';
import { InputError } from '../../domain/input-error';
import type { Random } from '../../domain/random';
import { openSafetensors } from '../safetensors';
import { rowOf } from '../tensor';
import { MOST_PARTS, PARTS, POSITIONS, randomBert, WORDS, type Bert } from './model';

export interface PretrainedFiles {
  config: string;
  vocabulary: string;
  weights: Uint8Array;
}

const configSchema = v.object({
  hidden_size: v.number(),
  num_attention_heads: v.number(),
  num_hidden_layers: v.number(),
});

/** A published BERT cut down to our vocabulary. Most of its size is words that we never use. */
export function readPretrained(files: PretrainedFiles, vocabulary: string[], random: Random): Bert {
  const config = v.safeParse(configSchema, JSON.parse(files.config));
  if (!config.success) throw new InputError('config.json does not describe a BERT model.');
  const { hidden_size: width, num_attention_heads: heads } = config.output;
  const layers = config.output.num_hidden_layers;

  const bert = randomBert({ width, heads, layers }, vocabulary, random);
  const published = openSafetensors(files.weights);
  const ids = new Map(files.vocabulary.split('\n').map((word, id) => [word, id]));

  for (const [name, ours] of Object.entries(bert.weights)) {
    const theirs = published.read(`bert.${name}`);
    if (name === WORDS) {
      for (const [row, word] of vocabulary.entries()) {
        const id = ids.get(word);
        if (id !== undefined) rowOf(ours, row).set(rowOf(theirs, id));
      }
    } else if (name === PARTS) {
      // BERT knows two parts. The others start as its second, moved a little apart.
      for (let part = 0; part < MOST_PARTS; part++) {
        const [row, start] = [rowOf(ours, part), rowOf(theirs, Math.min(part, 1))];
        row.set(start.map((value, index) => value + (part > 1 ? (row[index] ?? 0) : 0)));
      }
    } else {
      ours.data.set(name === POSITIONS ? theirs.data.subarray(0, ours.data.length) : theirs.data);
    }
  }
  return bert;
}
