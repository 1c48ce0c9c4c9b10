// Word problems with a key and the book's own calculation: how often is that calculation found?
import { diagnose } from '../explain/diagnose';
import { nearMisses } from '../maths/near-misses';
import type { Clock } from '../ports/clock';
import { median } from './statistics';

export interface WordProblem {
  question: string;
  key: string;
  calculation: string;
}

/** Every tenth near miss is tried, which is six for each key. */
const NEAR_MISS_STRIDE = 10;

export function measureWordProblems(problems: WordProblem[], clock: Clock) {
  const results = problems.map(resultFor);
  const offered = results.filter(({ calculation }) => calculation !== undefined);
  const read = results.filter(({ withoutKey }) => withoutKey !== 'unmarked');
  const near = offered.flatMap(({ problem }) => nearMissesReplayed(problem));
  return {
    questions: problems.length,
    workedOut: read.length,
    keyMarkedRight: read.filter(({ withoutKey }) => withoutKey === 'correct').length,
    offered: offered.length,
    right: offered.filter(({ isBooks }) => isBooks).length,
    nearMisses: near.length,
    nearMissesReplayed: near.filter(Boolean).length,
    searchCost: costOfSearch(problems, clock),
    failures: results
      .filter(({ isBooks }) => !isBooks)
      .map(({ problem, calculation = '' }) => ({
        kind: calculation ? 'another method' : 'no method',
        question: problem.question,
        answer: problem.calculation,
        detail: calculation,
      })),
  };
}

function resultFor(problem: WordProblem) {
  const { question, key } = problem;
  const calculation = diagnose({ question, correct: key, answer: key }).reading?.calculation;
  return {
    problem,
    calculation,
    isBooks: calculation !== undefined && isSameMethod(calculation, problem.calculation),
    withoutKey: diagnose({ question, answer: key }).verdict,
  };
}

/** They are one method if they are equal with a letter in place of each number. */
export function isSameMethod(ours: string, books: string): boolean {
  const letters = new Map<number, string>();
  const inLetters = (calculation: string) =>
    calculation.replace(/\d*\.?\d+/g, (digits) => {
      const value = Number(digits);
      if (!letters.has(value)) letters.set(value, 'abcdfhjknpqrstuvw'.charAt(letters.size));
      return `(${letters.get(value)})`;
    });
  const attempt = { question: '?', correct: inLetters(books), answer: inLetters(ours) };
  return ['correct', 'wrong-form'].includes(diagnose(attempt).verdict);
}

function nearMissesReplayed({ question, key }: WordProblem): boolean[] {
  // A different start for each key, so that every distance is tried.
  const start = question.length % NEAR_MISS_STRIDE;
  return nearMisses(key)
    .filter((_, index) => index % NEAR_MISS_STRIDE === start)
    .map((answer) => diagnose({ question, correct: key, answer }).findings)
    .map((findings) => findings.some(({ evidence }) => evidence === 'replayed'));
}

/** A diagnosis that searches from the key, against one of the book's bare calculation. Both are medians. */
function costOfSearch(problems: WordProblem[], clock: Clock): number {
  const time = (question: string, { key }: WordProblem) => {
    const start = clock.now();
    diagnose({ question, correct: key, answer: `${key}1` });
    return clock.now() - start;
  };
  const pairs = problems.map((one) => ({
    search: time(one.question, one),
    plain: time(one.calculation, one),
  }));
  return median(pairs.map(({ search }) => search)) / median(pairs.map(({ plain }) => plain));
}
