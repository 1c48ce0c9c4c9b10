import { expectedOf } from '../maths/answers/for-task';
import { sameResult } from '../maths/answers/mark';
import type { Line } from '../maths/notation/tree';
import { print } from '../maths/print/print';
import type { Solved } from '../maths/work/solved';
import { MATHS_RULES } from '../misconceptions/maths/catalogue';
import type { CatalogueRecord } from '../misconceptions/maths/misconception';
import { relevanceOf, weightOf } from './likelihood';
import { stageOf } from './runs';
import { harmfulRuns } from './simulate';

export interface WrongAnswer {
  line: Line;
  /** The beliefs that lead to it, likeliest first. */
  records: [CatalogueRecord, ...CatalogueRecord[]];
  /** For comparing answers. An ordinary belief that gives a sensible answer scores 2. */
  appeal: number;
}

// Judgements, like each record's own frequency.

const IMPLAUSIBLE = 0.35;
const LATER_VARIANT = 0.6;
const FURTHER_BELIEF = 0.5;

/** Every wrong value that one belief leads to, likeliest first. Giving up, or `2/0`, is no value. */
export function wrongAnswers(solved: Solved): WrongAnswer[] {
  const runs = harmfulRuns(solved, MATHS_RULES, (record) => !record.formOnly)
    .filter((run) => !stageOf(run)?.ends)
    .map((run, index, all) => {
      const record = run.records[0] as CatalogueRecord;
      const earlier = all.slice(0, index).filter(({ records }) => records[0] === record).length;
      const appeal = weightOf(record) * LATER_VARIANT ** earlier * relevanceOf(run, solved);
      return {
        line: run.answer,
        record,
        appeal: appeal * (looksWrong(run.answer, solved) ? IMPLAUSIBLE : 1),
      };
    });

  const expected = expectedOf(solved);
  const answers: WrongAnswer[] = [];
  for (const { line, record, appeal } of runs.toSorted((a, b) => b.appeal - a.appeal)) {
    const same = answers.find((other) => sameResult(line, other.line, expected));
    if (!same) {
      answers.push({ line, records: [record], appeal });
    } else if (!same.records.includes(record)) {
      same.records.push(record);
      same.appeal += FURTHER_BELIEF * appeal;
    }
  }
  return answers.sort((a, b) => b.appeal - a.appeal);
}

/** Students notice an answer that is far untidier than the question leads them to expect. */
function looksWrong(answer: Line, solved: Solved): boolean {
  const [given, right] = [print(answer), print(solved.answer)];
  const question = solved.steps.map(({ maths }) => maths).join(' ');
  const brings = (feature: RegExp) =>
    feature.test(given) && !feature.test(right) && !feature.test(question);
  const digits = (text: string) => text.replace(/\D/g, '').length;
  return brings(/…|√/) || brings(/\//) || brings(/^-|[=<>] -/) || digits(given) > digits(right) + 2;
}
