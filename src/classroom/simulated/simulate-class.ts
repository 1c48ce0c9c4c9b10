import type { Random } from '../../domain/random';
import type { Identity, Results } from '../../formats/results/results';
import { nearMisses } from '../../maths/near-misses';
import { printAnswer } from '../../maths/print/print-answer';
import type { Solved } from '../../maths/work/solved';
import type { CatalogueRecord } from '../../misconceptions/maths/misconception';
import { drawQuestion } from '../../replay/draw-question';
import { wrongRuns } from '../../replay/simulate';

export const APPLIES_BELIEF = 0.8;
export const SLIPS = 0.1;
const QUESTIONS_FOR_EACH_BELIEF = 2;
const MOST_DRAWS = 20;
const CLOSE = 3;

export interface SimulatedPupil {
  identity: Identity;
  beliefs: CatalogueRecord[];
}

/** `close` is off by 1 to 3 in the last place of one number, and `wide` by 1 to 30. */
export type Slips = 'close' | 'wide';

export interface SimulatedQuestion {
  question: string;
  right: string;
  slips: Record<Slips, string[]>;
  /** By id, the answer of each belief that goes wrong here. */
  wrong: Map<string, string>;
}

/** Two different questions for each belief, in a shuffled order. */
export function simulateQuiz(beliefs: CatalogueRecord[], random: Random): SimulatedQuestion[] {
  const drawn = new Map<string, Solved>();
  for (const record of beliefs) {
    const wanted = drawn.size + QUESTIONS_FOR_EACH_BELIEF;
    for (let draw = 0; draw < MOST_DRAWS && drawn.size < wanted; draw++) {
      const { question, solved } = drawQuestion(record, random);
      drawn.set(question, solved);
    }
  }
  return random.shuffle([...drawn]).map(([question, solved]) => {
    const right = printAnswer({ line: solved.answer, unit: solved.task.unit });
    const wrong = beliefs.flatMap((record) => {
      const [run] = wrongRuns(record, solved);
      return run
        ? [[record.id, printAnswer({ line: run.answer, unit: solved.task.unit })] as const]
        : [];
    });
    const wide = nearMisses(right);
    return {
      question,
      right,
      wrong: new Map(wrong),
      slips: { wide, close: wide.filter((miss) => isClose(miss, right)) },
    };
  });
}

export function isClose(miss: string, right: string): boolean {
  const digits = (text: string) =>
    (text.match(/^-?[\d.]+|[\d.]+/g) ?? []).map((number) => Number(number.replace('.', '')));
  const wanted = digits(right);
  return digits(miss).every((number, index) => Math.abs(number - (wanted[index] ?? NaN)) <= CLOSE);
}

/** A pupil applies a belief at 80% of its chances. Of all other answers, 10% are slips. */
export function simulateResults(
  quiz: SimulatedQuestion[],
  pupils: SimulatedPupil[],
  slips: Slips,
  random: Random,
): Results {
  function answerOf({ beliefs }: SimulatedPupil, question: SimulatedQuestion): string {
    const applied = beliefs.find(
      ({ id }) => question.wrong.has(id) && random.next() < APPLIES_BELIEF,
    );
    if (applied) return question.wrong.get(applied.id) as string;
    const misses = question.slips[slips];
    return random.next() < SLIPS && misses.length > 0 ? random.pick(misses) : question.right;
  }

  const questions = quiz.map(({ question }) => ({ label: question, question }));
  const answers = pupils.map((pupil) => quiz.map((question) => answerOf(pupil, question)));
  return simulatedResults(
    'maths',
    pupils.map(({ identity }) => identity),
    questions,
    answers,
  );
}

/** `answers` has a row for each pupil. */
export function simulatedResults(
  subject: Results['subject'],
  pupils: Identity[],
  questions: Results['questions'],
  answers: string[][],
): Results {
  const responses = answers.flatMap((row, pupil) =>
    row.map((answer, question) => ({
      pupil,
      question,
      answer,
      attempt: 1,
      isLastAttempt: true,
      source: '',
    })),
  );
  return { subject, layout: 'Simulated', pupils, questions, responses, skipped: [], notes: [] };
}
