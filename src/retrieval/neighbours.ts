import type { Vectors } from './embeddings';
import type { Clues } from './query';
import { TermIndex } from './term-index';
import { slices, stems, wordsOnlyIn } from './terms';
import { VectorIndex } from './vector-index';

/** A labelled answer. `record` is its label's place in the catalogue. */
export interface Example {
  clues: Clues;
  record: number;
}

/** For each record, what the answers that were labelled with it say about a query. */
export interface Votes {
  /** Its share of the vote, in which an answer counts more the more it is like the query. */
  share: Float32Array;
  /** How like the query its nearest answer is. */
  nearest: Float32Array;
  count: Float32Array;
}

interface Likeness {
  terms(clues: Clues): string[];
  weight: number;
  /** The weight when there is no embedding model to share the work. */
  alone?: number;
}

const NUMBER = /\d+(?:\.\d+)?/g;

const BY_WORDING: Likeness[] = [
  { terms: ({ topic }) => stems(topic), weight: 2, alone: 4 },
  { terms: questionShape, weight: 2, alone: 4 },
  { terms: answerShape, weight: 2 },
  { terms: ({ contrast }) => stems(contrast), weight: 2 },
  { terms: ({ replayed, hinted }) => [...replayed, ...hinted].map(({ id }) => id), weight: 3 },
];
const BY_MEANING = [
  { field: 'topic', weight: 4 },
  { field: 'question', weight: 3 },
] as const;

// "None of these" also gets a vote, so that a few unrelated answers cannot win by default.
const ABSTENTION = Math.exp(6);

export function textsToCompare(clues: Clues): string[] {
  return BY_MEANING.map(({ field }) => clues[field]);
}

/** Finds the labelled answers that are most like a query. */
export class Neighbours {
  private readonly wordings;
  private readonly meanings;

  constructor(
    private readonly examples: Example[],
    private readonly recordCount: number,
    vectors: Vectors,
  ) {
    this.wordings = BY_WORDING.map(({ terms, weight, alone = weight }) => ({
      terms,
      weight: vectors.size > 0 ? weight : alone,
      index: new TermIndex(examples.map(({ clues }) => terms(clues))),
    }));
    this.meanings = BY_MEANING.map((view) => ({
      ...view,
      index: new VectorIndex(examples.map(({ clues }) => vectors.get(clues[view.field]))),
    }));
  }

  /** Answers to `heldOut`, a question, get no vote. */
  vote(clues: Clues, vectors: Vectors, heldOut?: string): Votes {
    const likeness = new Float32Array(this.examples.length);
    for (const { index, terms, weight } of this.wordings) {
      index.addSimilarity(likeness, terms(clues), weight);
    }
    for (const { index, field, weight } of this.meanings) {
      index.addSimilarity(likeness, vectors.get(clues[field]), weight);
    }

    const share = new Float32Array(this.recordCount);
    const nearest = new Float32Array(this.recordCount);
    const count = new Float32Array(this.recordCount);
    let total = ABSTENTION;
    this.examples.forEach(({ clues: { question }, record }, index) => {
      if (question === heldOut) return;
      const like = likeness[index] ?? 0;
      total += Math.exp(like);
      share[record] = (share[record] ?? 0) + Math.exp(like);
      nearest[record] = Math.max(nearest[record] ?? 0, like);
      count[record] = (count[record] ?? 0) + 1;
    });
    return { share: share.map((votes) => votes / total), nearest, count };
  }
}

/** The same question with other numbers has the same shape. */
function questionShape({ question }: Clues): string[] {
  return slices(question.toLowerCase().replace(/\d+/g, '0'), 4);
}

/** Writes each number as where it came from: the key, the question, or some other working. */
function answerShape({ question, answer, correct, contrast }: Clues): string[] {
  const inKey: string[] = correct.match(NUMBER) ?? [];
  const inQuestion: string[] = question.match(NUMBER) ?? [];
  function origin(number: string): string {
    if (inKey.includes(number)) return 'K';
    if (inQuestion.includes(number)) return 'Q';
    return number.includes('.') ? 'D' : 'N';
  }
  const shape = answer.toLowerCase().replaceAll(' ', '').replace(NUMBER, origin);
  const newWords = stems(wordsOnlyIn(answer, correct)).map((stem) => `word ${stem}`);
  return [`whole ${shape}`, ...slices(shape, 3), ...newWords, ...(contrast ? [contrast] : [])];
}
