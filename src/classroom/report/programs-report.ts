import { groupBy } from '../../domain/group-by';
import type { ProgramRepair } from '../../domain/mining';
import { groupRepairs } from '../../methods/mcminer/recurring-repairs';
import type { Analysis } from '../analyse-sitting';
import type { MarkedAnswer } from '../marking/mark-sitting';

const EXAMPLES = 3;
const FEWEST_TO_DOUBT_A_TEST = 3;

/** One searched repair, with the programs that it mends. No record names it. */
export interface RepairPattern {
  pattern: string;
  pupils: number[];
  programs: number;
  examples: { exercise: string; code: string; repair: ProgramRepair }[];
}

/** The repairs that recur, and that the teacher has not yet named. */
export function repairPatterns({ pupils }: Analysis): RepairPattern[] {
  const mended = [...pupils.values()].flatMap(({ id, answers }) =>
    answers.flatMap(({ question, answer, program, decision, isRepairNamed }) =>
      program?.repair && !decision && !isRepairNamed
        ? [{ pupil: id, exercise: question.question, code: answer, repair: program.repair }]
        : [],
    ),
  );
  const recurring = groupRepairs(mended).filter(({ recurs }) => recurs);
  return recurring.map(({ pattern, pupils, programs }) => ({
    pattern,
    pupils,
    programs: programs.length,
    examples: [...groupBy(programs, ({ code }) => code).values()]
      .slice(0, EXAMPLES)
      .map(([{ exercise, code, repair }]) => ({ exercise, code, repair })),
  }));
}

/** Tests that cannot be run, and those that nobody passes, which are likely to be at fault themselves. */
export function warningsAboutTests(answers: MarkedAnswer[]): string[] {
  return [...groupBy(answers, ({ question }) => question)].flatMap(([{ question }, own]) => {
    const reports = own.flatMap(({ program }) =>
      program && !program.run?.areOwnTests ? [program] : [],
    );
    const broken = reports.flatMap(({ notes }) => notes).find(({ kind }) => kind === 'tests');
    if (broken) return [`${question}: ${broken.message}`];

    const tested = reports.filter(({ run }) => run?.tests.length);
    if (tested.length < FEWEST_TO_DOUBT_A_TEST) return [];
    const results = groupBy(
      tested.flatMap(({ run }) => run?.tests ?? []),
      ({ source }) => source,
    );
    const [first, ...others] = [...results.values()].filter(
      (same) => same.length >= FEWEST_TO_DOUBT_A_TEST && same.every(({ passed }) => !passed),
    );
    if (!first) return [];
    const commonest = [...groupBy(first, ({ message }) => message).values()].sort(
      (a, b) => b.length - a.length,
    );
    const more =
      others.length > 0
        ? ` ${others.length} more of its tests ${others.length > 1 ? 'fail' : 'fails'} for everyone too.`
        : '';
    const { source, message = '', expected } = commonest[0]?.[0] ?? first[0];
    // The message for a wrong result says which test it was.
    const test = expected === undefined ? `\`${source}\`. ${message}` : message;
    return [
      `Nobody passes this test of ${question}, so the test itself may be wrong: ${test}${more}`,
    ];
  });
}
