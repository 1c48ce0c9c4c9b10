import type { Step } from '../../domain/finding';

/** A line of the right path, less whatever would give the answer away. */
export type GuardedStep = Partial<Step>;

export interface Fork {
  /** The lines that both paths start with. */
  shared: Step[];
  /** The rest of the mistaken path. */
  wrong: Step[];
  /** The rest of the right path: one guarded line, or all of it once revealed. */
  right: GuardedStep[];
}

const LONE_VALUE = /^(?:[a-z](?:[<>]=?|[=≤≥]))?-?[£$€]?\(?-?[\d.,]+\)?(?:\/\(?-?\d+\)?)?%?$/i;

/** Splits two paths where they part. Unless `revealed`, the right one does not give its answer. */
export function forkPaths(steps: Step[], working: Step[], revealed: boolean): Fork {
  const firstDifference = steps.findIndex((step, index) => {
    const right = working[index];
    if (step.mistake) return true;
    // Both open with the question, even where one of them has already misread it.
    if (index === 0) return false;
    return !right || squeeze(right.maths) !== squeeze(step.maths) || givesAnswer(right, working);
  });
  const fork = firstDifference === -1 ? steps.length : firstDifference;
  const rest = working.slice(Math.min(Math.max(fork, 1), working.length - 1));
  const seen = working.slice(0, Math.max(fork, 1));
  return {
    shared: steps.slice(0, fork),
    wrong: steps.slice(fork),
    right: revealed ? rest : rest.slice(0, 1).map((step) => guard(step, seen, working)),
  };
}

// A lone value counts even when it is not the last line: 3/6 gives away 1/2.
function givesAnswer(step: Step, working: Step[]): boolean {
  const line = squeeze(step.maths);
  return LONE_VALUE.test(line) || valueOf(line) === answerOf(working);
}

/** A line that follows `seen`, less whatever would give the answer away. */
export function guard(step: Step, seen: Step[], working: Step[]): GuardedStep {
  const hidden = givesAnswer(step, working);
  const shown = hidden ? seen : [...seen, step];
  const known = new Set(shown.flatMap(({ maths }) => numbersIn(maths)));
  const secret = numbersIn(`${step.maths} ${working.at(-1)?.maths}`).filter((n) => !known.has(n));

  // A note such as "6 × 7 is 42" tells as much as its line does.
  const noteTells =
    numbersIn(step.note).some((number) => secret.includes(number)) ||
    containsAnswer(step.note, answerOf(working));
  return { maths: hidden ? undefined : step.maths, note: noteTells ? undefined : step.note };
}

function containsAnswer(note: string, answer: string): boolean {
  const numbers = numbersIn(answer);
  const isPlainNumber = numbers[0] === answer;
  return isPlainNumber ? numbersIn(note).includes(answer) : squeeze(note).includes(answer);
}

function answerOf(working: Step[]): string {
  return valueOf(squeeze(working.at(-1)?.maths ?? ''));
}

function valueOf(line: string): string {
  return line.replace(/^[a-z]=/i, '');
}

function squeeze(text: string): string {
  return text
    .replaceAll(/(?<=\d),(?=\d)/g, '.')
    .replaceAll(/\s/g, '')
    .replaceAll('−', '-');
}

function numbersIn(text: string): string[] {
  return text.match(/\d+(?:[.,]\d+)?/g)?.map((number) => number.replace(',', '.')) ?? [];
}
