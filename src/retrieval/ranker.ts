import type { BeliefRecord } from '../domain/belief-record';
import type { RankerKind } from '../domain/explanation';
import { InputError } from '../domain/input-error';
import type { Embedder } from '../ports/embedder';
import type { Job, Staged } from '../ports/job';
import type { Store } from '../ports/store';
import { CatalogueIndex } from './catalogue-index';
import { embedAll, keptVectors, remembering, type Vectors } from './embeddings';
import { chooseLessons, learnWeights } from './learn';
import { matchBelief } from './match-belief';
import { Neighbours, textsToCompare, type Example } from './neighbours';
import { textsToEmbed } from './probes';
import { cluesOf, type Clues, type Query } from './query';
import { logChanceOf, textSignals, voteSignals, type Signal } from './signals';
import { best, weightedSum } from './vectors';

export type PreparingStage = 'embedding' | 'learning';

export interface RankerOptions extends Job<Staged<PreparingStage>> {
  records: readonly BeliefRecord[];
  labelled?: readonly (Query & { misconception: string })[];
  /** Without one, the ranking is lexical. */
  embedder?: Embedder;
  /** Keeps the embeddings of the records and the labelled answers, and never those of a query. */
  store?: Store;
}

export interface Ranked {
  record: BeliefRecord;
  /** For ordering only. A record that has nothing in common with the query scores 0 or less. */
  score: number;
  /** Someone has given this very answer this label. */
  isLabelled: boolean;
}

export interface Ranker {
  readonly kind: RankerKind;
  /** How many labelled answers it learned from. The others have labels that are in no record. */
  readonly learnedFrom: number;
  rank(query: Query, count: number, signal?: AbortSignal): Promise<Ranked[]>;
  /** The record that says the same as this sentence, or null when the belief is new. */
  match(sentence: string, signal?: AbortSignal): Promise<BeliefRecord | null>;
  /** How surely this wrong answer leads back to the sentence, as the log of a chance. */
  leadsBack(query: Query, sentence: string, signal?: AbortSignal): Promise<number>;
  /** How alike each text is to the sentence, from about 0 for unrelated to 1 for the same. */
  compare(sentence: string, texts: string[], signal?: AbortSignal): Promise<number[]>;
}

// More than any sum of signals. A person's label for this very answer outranks everything, and
// a record that the rules themselves point to outranks every guess.
const ALREADY_LABELLED = 10_000;
const REPLAYED = 1000;

export async function createRanker(options: RankerOptions): Promise<Ranker> {
  const { records } = options;
  const examples = toExamples(options);
  const lessons = chooseLessons(examples);
  const vectors = await embedOnce(options, examples, lessons);
  const embedder = options.embedder && remembering(options.embedder, vectors);
  const catalogue = new CatalogueIndex(records, vectors);
  const neighbours = new Neighbours(examples, records.length, vectors);

  function signalsOf(clues: Clues, known: Vectors, heldOut?: string): Signal[] {
    const signals = textSignals(catalogue, clues, known);
    if (examples.length === 0) return signals;
    return [...signals, ...voteSignals(catalogue, neighbours.vote(clues, known, heldOut))];
  }
  const asIfUnseen = (clues: Clues) => signalsOf(clues, vectors, clues.question);
  const learned = await learnWeights(lessons, asIfUnseen, options);

  return {
    kind: embedder ? 'embedding' : 'lexical',
    learnedFrom: examples.length,

    async rank(query, count, signal) {
      const clues = cluesOf(query);
      const signals = signalsOf(clues, await embedAll(textsToEmbed(clues), embedder, signal));
      const scores = weightedSum(
        signals.map(([values, usual], n) => [values, learned[n] ?? usual]),
      );
      for (const { record } of examples.filter((example) => isSame(example.clues, clues))) {
        scores[record] = (scores[record] ?? 0) + ALREADY_LABELLED;
      }
      for (const { id, belief } of [...(query.replayed ?? []), ...(query.hinted ?? [])]) {
        const place = records.findIndex((record) => record.id === id && record.belief === belief);
        if (place >= 0) scores[place] = (scores[place] ?? 0) + REPLAYED;
      }
      return best(scores, count).map((place) => ({
        record: records[place] as BeliefRecord,
        score: scores[place] ?? 0,
        isLabelled: (scores[place] ?? 0) > ALREADY_LABELLED / 2,
      }));
    },

    async leadsBack(query, sentence, signal) {
      const clues = cluesOf(query);
      const known = await embedAll([sentence, ...textsToEmbed(clues)], embedder, signal);
      return logChanceOf(sentence, catalogue, clues, known);
    },

    async compare(sentence, texts, signal) {
      const known = await embedAll([sentence, ...texts], embedder, signal);
      return texts.map((text) => catalogue.likeness(sentence, text, known));
    },

    async match(sentence, signal) {
      const vector = (await embedAll([sentence], embedder, signal)).get(sentence);
      return matchBelief(sentence, vector, { records, vectors });
    },
  };
}

function toExamples({ records, labelled = [] }: RankerOptions): Example[] {
  const places = new Map([
    ...records.map(({ belief }, place) => [belief, place] as const),
    ...records.map(({ id }, place) => [id, place] as const),
  ]);
  const examples = labelled.flatMap((answer) => {
    // A column of whole numbers with gaps leaves pandas as "12.0".
    const label = answer.misconception;
    const record = places.get(label) ?? places.get(label.replace(/(?<=^\d+)\.0$/, ''));
    return record === undefined ? [] : [{ clues: cluesOf(answer), record }];
  });
  if (labelled[0] && examples.length === 0) {
    const first = labelled[0].misconception;
    throw new InputError(`No label is in the catalogue. The first is "${first}".`);
  }
  return examples;
}

async function embedOnce(options: RankerOptions, examples: Example[], lessons: Example[]) {
  if (!options.embedder) return new Map<string, Float32Array>();
  const texts = [
    ...options.records.map(({ belief }) => belief),
    ...examples.flatMap(({ clues }) => textsToCompare(clues)),
    ...lessons.flatMap(({ clues }) => textsToEmbed(clues)),
  ];
  return keptVectors(texts, options.embedder, options);
}

function isSame(a: Clues, b: Clues): boolean {
  const keysAgree = a.correct === b.correct || a.correct === '' || b.correct === '';
  return a.question === b.question && a.answer === b.answer && keysAgree;
}
