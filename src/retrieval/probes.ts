import { notationWords } from './notation-words';
import SHIPPED_WEIGHTS from './probe-weights.json';
import type { Clues, Lead } from './query';
import { wordsOnlyIn } from './terms';

/** A text to compare with every record, and how much its meaning and its wording count. */
export interface Probe {
  text: string;
  meaning: number;
  wording: number;
}

export type Source = keyof typeof SHIPPED_WEIGHTS;
export type ProbeWeights = Record<Source, Omit<Probe, 'text'>>;

/** A text, and its share of the weight of its source. */
export type Part = [text: string, share: number];

/** Each part of a query is compared with the catalogue by itself: in one long text, the question would drown the answer. */
export function queryParts(clues: Clues): Record<Source, Part[]> {
  return {
    context: [
      [clues.topic, 1],
      [clues.question, 1],
      [notationWords(clues.question), 0.2],
    ],
    answer: answerTexts(clues).map((text) => [text, 1]),
    replayed: partsOfLeads(clues.replayed),
    hinted: partsOfLeads(clues.hinted),
    written: [[clues.written, 1]],
  };
}

/** What sets this wrong answer apart: itself, the words that only it has, and how it differs from the key. */
export function answerTexts({
  question,
  answer,
  correct,
  contrast,
  accepted,
  rejected,
}: Clues): string[] {
  // "Only Jo" says nothing by itself. The claim that was misjudged does.
  const claims = `${accepted} ${rejected}`.trim();
  if (claims) return [claims, notationWords(claims)];

  const newNotation = wordsOnlyIn(notationWords(answer), notationWords(`${question} ${correct}`));
  const newWords = `${wordsOnlyIn(answer, correct)} ${newNotation}`.trim();
  return [correct ? `${answer} instead of ${correct}` : answer, newWords, contrast];
}

/** Rivals are in order, and each counts half as much as the one before it. */
function partsOfLeads(leads: Lead[]): Part[] {
  const total = 2 - 2 ** (1 - leads.length);
  return leads.flatMap(({ symptom, slip }, place): Part[] => {
    const share = 2 ** -place / total;
    return [
      [symptom, 0.8 * share],
      [slip, 0.2 * share],
    ];
  });
}

export function weighted(parts: Part[], { meaning, wording }: ProbeWeights[Source]): Probe[] {
  return parts.map(([text, share]) => ({
    text,
    meaning: meaning * share,
    wording: wording * share,
  }));
}

/** In groups, to each of which learning from a school's own answers gives one weight. */
export function probesOf(clues: Clues): Probe[][] {
  const { context, ...others } = queryParts(clues);
  return [
    ...context.map((part) => weighted([part], SHIPPED_WEIGHTS.context)),
    ...Object.entries(others).map(([source, parts]) =>
      weighted(parts, SHIPPED_WEIGHTS[source as Source]),
    ),
  ];
}

export function textsToEmbed(clues: Clues): string[] {
  return probesOf(clues).flatMap((group) =>
    group.filter(({ meaning }) => meaning > 0).map(({ text }) => text),
  );
}
