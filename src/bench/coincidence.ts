import { catalogue, demonstrate, freshQuestion } from '../explain/catalogue';
import type { EediQuestion } from '../formats/eedi-csv';
import { nearMisses } from '../maths/near-misses';
import type { Failure } from './failure';
import { markWithoutKey } from './mark';

export interface Solved {
  question: string;
  /** Right answers. Near misses are made from the first. */
  answers: [string, ...string[]];
}

const FRESH_PER_RECORD = 3;

export function solvedFromCatalogue(seed: number): Solved[] {
  const records = catalogue().filter((entry) => entry.executable && entry.subject === 'maths');
  return records.flatMap(({ id }) =>
    Array.from({ length: FRESH_PER_RECORD }, (_, n) => freshQuestion(id, seed + n)).flatMap(
      (question): Solved[] => {
        const shown = demonstrate(id, question);
        return shown ? [{ question, answers: [shown.expected] }] : [];
      },
    ),
  );
}

/** The questions on which the engine and the key agree. */
export function solvedFromEedi(questions: EediQuestion[]): Solved[] {
  return questions.flatMap(({ question, correct }): Solved[] => {
    const { verdict, expected } = markWithoutKey(question, correct);
    if (verdict !== 'correct' || expected === null) return [];
    return [{ question, answers: [expected, correct] }];
  });
}

/** How often an arbitrary slip gets a replayed finding, from one rule or only from a pair. */
export function measureCoincidence(solved: Solved[]) {
  const failures: Failure[] = [];
  const counts = { nearMisses: 0, singles: 0, pairs: 0, rightAnswers: 0, rightWithFinding: 0 };

  for (const { question, answers } of solved) {
    for (const answer of answers) {
      const [finding] = markWithoutKey(question, answer).findings;
      counts.rightAnswers += 1;
      if (!finding) continue;
      counts.rightWithFinding += 1;
      failures.push({ kind: 'right-answer', question, answer, detail: finding.id });
    }

    for (const answer of nearMisses(answers[0])) {
      const { verdict, findings } = markWithoutKey(question, answer);
      // A near miss that is right, or cannot be read, would flatter the share.
      if (verdict !== 'incorrect') continue;
      counts.nearMisses += 1;
      if (findings.length === 0) continue;
      const kind = findings.every((finding) => finding.combinedWith) ? 'pairs' : 'singles';
      counts[kind] += 1;
      const ids = findings.map(({ id, combinedWith }) =>
        combinedWith ? `${id}+${combinedWith.id}` : id,
      );
      failures.push({ kind, question, answer, detail: ids.join(' ') });
    }
  }
  return { questions: solved.length, ...counts, failures };
}
