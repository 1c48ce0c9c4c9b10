import type { CatalogueIndex } from './catalogue-index';
import type { Vectors } from './embeddings';
import { givesUp, isLackOfAFact } from './manner';
import type { Votes } from './neighbours';
import { probesOf } from './probes';
import type { Clues } from './query';
import { best, weightedSum, type Weighted } from './vectors';

/** One number for each record, with the weight that it has until learning finds a better one. */
export type Signal = Weighted<Float32Array>;

const SMALLEST_SHARE = 0.002;
const MOST_KIN = 5;
const GIVING_UP = 2;

/** What the catalogue's own sentences say. It needs no labelled answers. */
export function textSignals(catalogue: CatalogueIndex, clues: Clues, vectors: Vectors): Signal[] {
  const byText = probesOf(clues).map((group): Signal => [catalogue.score(group, vectors), 1]);
  return [...byText, [givesUp(clues) ? catalogue.lacks : catalogue.lacks.map(() => 0), GIVING_UP]];
}

/** The log of the chance that the ranking would pick this sentence, were it one more record. */
export function logChanceOf(
  sentence: string,
  catalogue: CatalogueIndex,
  clues: Clues,
  vectors: Vectors,
): number {
  const manner = givesUp(clues) && isLackOfAFact(sentence) ? GIVING_UP : 0;
  const own = catalogue.scoreOutsider(sentence, probesOf(clues).flat(), vectors) + manner;
  const rivals = weightedSum(textSignals(catalogue, clues, vectors));
  return -Math.log(rivals.reduce((odds, score) => odds + Math.exp(score - own), 1));
}

export function voteSignals(catalogue: CatalogueIndex, { share, nearest, count }: Votes): Signal[] {
  // A belief that nobody has labelled yet still gains from being like the winners of the vote.
  const kin = best(share, MOST_KIN).map((place) => {
    const weight = 2 * (share[place] ?? 0);
    return { text: catalogue.records[place]?.belief ?? '', meaning: weight, wording: weight };
  });
  return [
    [share.map((value) => Math.log1p(value / SMALLEST_SHARE)), 0.5],
    [share.map((value) => 4 * Math.sqrt(value)), 1],
    [catalogue.score(kin), 0],
    [nearest, 0],
    [count.map(Math.log1p), 0],
    [count.map((value) => 4 * Math.sign(value)), 0],
  ];
}
