import { notationWords } from './notation-words';
import type { Clues } from './query';
import { wordsOnlyIn } from './terms';

/** A text to compare with every record, and how much its meaning and its wording count. */
export interface Probe {
  text: string;
  meaning: number;
  wording: number;
}

/**
 * Each part of a query is compared with the catalogue by itself: in one long text, the question
 * would drown the answer. Probes come in groups, and learning gives each group a weight.
 */
export function probesOf(clues: Clues): Probe[][] {
  const { topic, question, answer, correct, contrast, replayed, written } = clues;
  const newNotation = wordsOnlyIn(notationWords(answer), notationWords(`${question} ${correct}`));
  return [
    [{ text: topic, meaning: 6, wording: 3 }],
    [
      { text: question, meaning: 4, wording: 4 },
      { text: notationWords(question), meaning: 0, wording: 2 },
      { text: correct, meaning: 0, wording: 2 },
    ],
    [
      { text: correct ? `${answer} instead of ${correct}` : answer, meaning: 3, wording: 0 },
      { text: wordsOnlyIn(answer, correct), meaning: 0, wording: 4 },
      { text: newNotation, meaning: 0, wording: 4 },
      { text: contrast, meaning: 2, wording: 4 },
    ],
    replayed.map((text) => ({ text, meaning: 16 / replayed.length, wording: 8 / replayed.length })),
    [{ text: written, meaning: 4, wording: 2 }],
  ];
}

export function textsToEmbed(clues: Clues): string[] {
  return probesOf(clues).flatMap((group) =>
    group.filter(({ meaning }) => meaning > 0).map(({ text }) => text),
  );
}
