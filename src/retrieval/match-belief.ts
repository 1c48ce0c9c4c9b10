import type { BeliefRecord } from '../domain/belief-record';
import type { Vectors } from './embeddings';
import { stems } from './terms';
import { best, dot } from './vectors';

// High, because showing a belief as new does less harm than filing it under the wrong record.
const SAME_MEANING = 0.8;
const SAME_WORDING = 0.6;

/** The record that says the same as the sentence, if there is one. */
export function matchBelief(
  sentence: string,
  vector: Float32Array | undefined,
  catalogue: { records: readonly BeliefRecord[]; vectors: Vectors },
): BeliefRecord | null {
  const phrases = phrasesOf(sentence);
  const margins = Float32Array.from(catalogue.records, ({ belief }) => {
    const other = catalogue.vectors.get(belief);
    if (vector && other) return dot(vector, other) - SAME_MEANING;
    return overlap(phrases, phrasesOf(belief)) - SAME_WORDING;
  });
  const [place = 0] = best(margins, 1);
  return (margins[place] ?? -1) >= 0 ? (catalogue.records[place] ?? null) : null;
}

// Pairs of words tell "adds instead of multiplying" from "multiplies instead of adding".
function phrasesOf(sentence: string): Set<string> {
  const terms = stems(sentence);
  return new Set([...terms, ...terms.slice(1).map((term, index) => `${terms[index]} ${term}`)]);
}

function overlap(a: Set<string>, b: Set<string>): number {
  const shared = [...a].filter((phrase) => b.has(phrase)).length;
  return (2 * shared) / Math.max(1, a.size + b.size);
}

export function phraseOverlap(a: string, b: string): number {
  return overlap(phrasesOf(a), phrasesOf(b));
}
