import type { BeliefRecord } from '../domain/belief-record';
import type { Vectors } from './embeddings';
import { isLackOfAFact } from './manner';
import { phraseOverlap } from './match-belief';
import type { Probe } from './probes';
import { TermIndex } from './term-index';
import { fragments, stems } from './terms';
import { VectorIndex } from './vector-index';
import { dot, weightedSum, type Weighted } from './vectors';

// A vague belief is near to every query. Taking away some of the catalogue's average corrects that.
const CENTRING = 0.5;

/** Scores every record against some probes. With no vectors, only wording counts. */
export class CatalogueIndex {
  /** 1 for each record that is about not knowing something, and 0 for the others. */
  readonly lacks: Float32Array;
  private readonly stems: TermIndex;
  private readonly fragments: TermIndex;
  private readonly meanings: VectorIndex;
  private readonly average: Float32Array;

  constructor(
    readonly records: readonly BeliefRecord[],
    private readonly vectors: Vectors,
  ) {
    const texts = records.map(({ belief, topic = '' }) => `${belief} ${topic}`);
    this.stems = new TermIndex(texts.map(stems));
    this.fragments = new TermIndex(texts.map(fragments));

    this.lacks = Float32Array.from(records, ({ belief }) => Number(isLackOfAFact(belief)));

    const embedded = records.map(({ belief }) => vectors.get(belief));
    this.meanings = new VectorIndex(embedded);
    this.average = weightedSum(
      embedded.flatMap((vector): Weighted<Float32Array>[] =>
        vector ? [[vector, 1 / records.length]] : [],
      ),
    );
  }

  /** Compares two sentences that need not be in the catalogue, which says what is rare. */
  likeness(a: string, b: string, vectors: Vectors): number {
    const wording =
      (this.stems.cosine(stems(a), stems(b)) +
        this.fragments.cosine(fragments(a), fragments(b)) +
        phraseOverlap(a, b)) /
      3;
    const [first, second] = [a, b].map((text) => vectors.get(text));
    if (!first || !second) return wording;
    const [x, y] = [first, second].map((vector) =>
      weightedSum([
        [vector, 1],
        [this.average, -1],
      ]),
    ) as [Float32Array, Float32Array];
    return (wording + dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y))) / 2;
  }

  /** What `score` would give a sentence that is not in the catalogue. */
  scoreOutsider(sentence: string, probes: Probe[], vectors: Vectors): number {
    const own = vectors.get(sentence);
    const scores = probes.map(({ text, meaning, wording }) => {
      const vector = vectors.get(text);
      const byMeaning = own && vector ? dot(own, vector) - CENTRING * dot(own, this.average) : 0;
      const byWording =
        this.stems.cosine(stems(sentence), stems(text)) +
        this.fragments.cosine(fragments(sentence), fragments(text));
      return meaning * byMeaning + (wording * byWording) / 2;
    });
    return scores.reduce((sum, score) => sum + score, 0);
  }

  score(probes: Probe[], vectors: Vectors = this.vectors): Float32Array {
    const scores = new Float32Array(this.records.length);
    const parts: Weighted<Float32Array>[] = [];
    for (const { text, meaning, wording } of probes) {
      const vector = vectors.get(text);
      if (vector && meaning > 0) parts.push([vector, meaning], [this.average, -CENTRING * meaning]);
      if (wording === 0) continue;
      this.stems.addSimilarity(scores, stems(text), wording / 2);
      this.fragments.addSimilarity(scores, fragments(text), wording / 2);
    }
    // Cosines add up, so one pass over the catalogue serves all of the probes.
    this.meanings.addSimilarity(scores, weightedSum(parts), 1);
    return scores;
  }
}
