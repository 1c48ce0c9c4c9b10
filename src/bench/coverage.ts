import type { EediQuestion } from '../formats/eedi-csv';
import type { Failure } from './failure';
import { markWithoutKey } from './mark';

type KeyedQuestion = Pick<EediQuestion, 'question' | 'correct' | 'wrong'> & { options?: string[] };

/** How many questions the engine works out with no key, and how it then marks each option. */
export function measureCoverage(questions: KeyedQuestion[], showsOptions = false) {
  const failures: Failure[] = [];
  const keys = { agrees: 0, disagrees: 0, undecided: 0 };
  const wrongOptions = { total: 0, replayed: 0, markedCorrect: 0 };

  for (const { question, correct, wrong, options: all } of questions) {
    const options = showsOptions ? all : undefined;
    const { expected, verdict, message = '' } = markWithoutKey(question, correct, options);
    const fail = (kind: string, answer: string, detail: string) =>
      failures.push({ kind, question, answer, detail });
    if (expected === null) {
      fail('not-worked-out', correct, message);
      continue;
    }

    if (verdict === 'correct') {
      keys.agrees += 1;
    } else {
      const outcome = ['incorrect', 'wrong-form'].includes(verdict) ? 'disagrees' : 'undecided';
      keys[outcome] += 1;
      fail(outcome, correct, `${verdict}; expected ${expected}`);
    }

    for (const { answer } of wrong) {
      const marked = markWithoutKey(question, answer, options);
      wrongOptions.total += 1;
      if (marked.findings.length > 0) {
        wrongOptions.replayed += 1;
      } else if (marked.verdict === 'correct') {
        wrongOptions.markedCorrect += 1;
        fail('wrong-option-accepted', answer, `the key is ${correct}`);
      } else {
        fail('unexplained', answer, `${marked.verdict}; expected ${expected}`);
      }
    }
  }

  const workedOut = keys.agrees + keys.disagrees + keys.undecided;
  return { questions: questions.length, workedOut, ...keys, wrongOptions, failures };
}
