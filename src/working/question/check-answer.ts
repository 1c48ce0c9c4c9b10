import type { ReadingSettings } from '../../domain/attempt';
import type { Diagnosis } from '../../domain/diagnosis';
import type { Understood } from '../../maths/answers/understood';
import { isExpr, type Line } from '../../maths/notation/tree';
import { hasLetters, lettersIn } from '../../maths/notation/walk';
import { print } from '../../maths/print/print';
import { approximate } from '../../maths/value/approximate';
import { MATHS_RULES } from '../../misconceptions/maths/catalogue';
import { diagnoseByRule } from '../../replay/diagnose-by-rule';
import type { Fault } from '../explain/explain-step';
import { valuesIn } from '../explain/mark-term';
import { printWithUnits } from '../explain/pieces';
import type { JudgedClause } from '../judge/judge-clauses';
import { givesTheAnswer } from '../judge/scene';
import { upshotOf, type Side } from '../read/statement';
import { isOneNumber, roundsTo } from '../solve/rounding';

/** What the question says of one clause: that it is wrong, or only that there is more to do. */
export type AnswerCheck = { at: JudgedClause } & ({ fault: Fault } | { message: string });

const MOST_RESULTS_TRIED = 8;
// 3.14 for π, or a rounded length, moves an answer by less than this.
const NEAR_ENOUGH = 0.005;

/** For working with no slip in it: whether it arrives at the question's answer. */
export function checkAnswer(
  clauses: JudgedClause[],
  question: string,
  understood: Understood,
  settings: ReadingSettings,
): AnswerCheck | null {
  const last = clauses.at(-1);
  const result = last && resultOf(last);
  if (
    !result ||
    clauses.some(({ outcome }) => !outcome || outcome.fault?.verdict === 'incorrect')
  ) {
    return null;
  }
  const mark = (answer: string) => {
    // The answer is printed here, so its decimal mark is a point whatever the student's is.
    return diagnoseByRule({ question, answer }, understood, MATHS_RULES, {
      ...settings,
      decimal: 'point',
    });
  };
  // The answer may be followed by a check of it, and its unit is not what is being judged.
  const results = clauses.slice(-MOST_RESULTS_TRIED).flatMap((it) => resultOf(it) ?? []);
  const isAccepted = ({ value, written }: Side) => {
    const texts = new Set([print(value), printWithUnits(written)]);
    return isNear(value, understood) || [...texts].some((it) => mark(it).verdict !== 'incorrect');
  };
  if (!hasOneNumberForAnswer(understood) || results.some(isAccepted)) return null;

  const diagnosis = mark(printWithUnits(result.written));
  if (!isMeantAsTheAnswer(last, result, diagnosis)) {
    return { at: last, message: 'This is not the answer to the question yet.' };
  }
  const { findings } = diagnosis;
  const setUp = setUpOf(clauses);
  if (setUp) {
    const message = 'This leads to an answer that does not fit the question.';
    return { at: setUp, fault: { verdict: 'incorrect', message, findings, culprits: [] } };
  }
  const message = 'This is not the answer to the question.';
  return {
    at: last,
    fault: { verdict: 'incorrect', message, findings, culprits: valuesIn(result.value) },
  };
}

/** The number that a clause ends with. */
function resultOf({ statement }: JudgedClause): Side | null {
  if (statement?.kind !== 'chain') return null;
  const side = statement.sides.at(-1) as Side;
  const [first] = statement.sides;
  const isStillAnEquation = hasLetters(first.value) && first.value.kind !== 'letter';
  return isOneNumber(side.value) && !isStillAnEquation ? side : null;
}

function rightValue({ readings }: Understood): number {
  const answer = readings[0]?.answer;
  const value =
    answer?.kind === 'relation' && answer.signs.join() === '=' ? answer.sides[1] : answer;
  return value && isExpr(value) ? approximate(value) : NaN;
}

function hasOneNumberForAnswer(understood: Understood): boolean {
  return Number.isFinite(rightValue(understood));
}

function isNear(value: Line, understood: Understood): boolean {
  if (!isExpr(value)) return false;
  const [right, given] = [rightValue(understood), approximate(value)];
  const isRough = !Number.isInteger(right * 100) && Math.abs(given / right - 1) < NEAR_ENOUGH;
  return isRough || roundsTo(right, value, false);
}

/** Working may stop short, at a number that the right working also passes through. */
function isMeantAsTheAnswer(last: JudgedClause, { value }: Side, diagnosis: Diagnosis): boolean {
  if (givesTheAnswer(last.clause)) return true;
  const isShare = last.outcome?.known.shares[0] !== last.before.shares[0];
  if (diagnosis.findings.length > 0 && !isShare) return true;
  const passed = diagnosis.working.flatMap(({ maths }) => maths.match(/[\d./]+/g) ?? []);
  return !isShare && !passed.includes(print(value));
}

/** The statement that was taken on trust, where every later one follows from it alone. */
function setUpOf(clauses: JudgedClause[]): JudgedClause | null {
  const source = clauses.findLast(({ outcome }) => outcome?.role !== 'step');
  if (!source?.statement || source === clauses.at(-1) || source.outcome?.role !== 'given')
    return null;
  return lettersIn(upshotOf(source.statement)).size <= 1 ? source : null;
}
