import { notationWords } from './notation-words';
import SHIPPED_WEIGHTS from './probe-weights.json';
import type { Clues } from './query';
import { wordsOnlyIn } from './terms';

/** A text to compare with every record, and how much its meaning and its wording count. */
export interface Probe {
  text: string;
  meaning: number;
  wording: number;
}

export type ProbeName = keyof typeof SHIPPED_WEIGHTS;
export type ProbeWeights = Record<ProbeName, { meaning: number; wording: number }>;

/**
 * Each part of a query is compared with the catalogue by itself: in one long text, the question
 * would drown the answer. Where a part has several texts, they share its weight.
 */
export function queryParts(clues: Clues): Record<ProbeName, string[]> {
  const { topic, question, answer, correct, contrast, accepted, rejected, replayed, hinted } =
    clues;
  const claims = `${accepted} ${rejected}`.trim();
  // "Only Jo" says nothing by itself. What the student agreed with does.
  const [given, right] = claims ? [claims, ''] : [answer, correct];
  return {
    topic: [topic],
    question: [question],

    answer: [right ? `${given} instead of ${right}` : given],
    newWords: [
      `${wordsOnlyIn(given, right)} ${wordsOnlyIn(notationWords(given), notationWords(claims ? '' : `${question} ${right}`))}`.trim(),
    ],
    contrast: [contrast],
    symptom: replayed.map(({ symptom }) => symptom),

    slip: replayed.map(({ slip }) => slip),
    hinted: hinted.map(({ symptom }) => symptom),
    written: [clues.written],
  };
}

/** Learning from a school's own answers gives each group one weight. */
const GROUPS: ProbeName[][] = [
  ['topic'],
  ['question'],
  ['answer', 'newWords', 'contrast'],
  ['symptom', 'slip'],
  ['hinted'],
  ['written'],
];

/** Rivals are in order, and each counts half as much as the one before it. */
export function sharing(texts: string[], { meaning, wording }: ProbeWeights[ProbeName]): Probe[] {
  const total = 2 - 2 ** (1 - texts.length);
  return texts.map((text, place) => {
    const share = 2 ** -place / total;
    return { text, meaning: meaning * share, wording: wording * share };
  });
}

export function probesOf(clues: Clues): Probe[][] {
  const parts = queryParts(clues);
  return GROUPS.map((names) =>
    names.flatMap((name) => sharing(parts[name], SHIPPED_WEIGHTS[name])),
  );
}

export function textsToEmbed(clues: Clues): string[] {
  return probesOf(clues).flatMap((group) =>
    group.filter(({ meaning }) => meaning > 0).map(({ text }) => text),
  );
}
