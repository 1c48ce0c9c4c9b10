import type { Question } from '../domain/attempt';
import { InputError } from '../domain/input-error';
import type { Understood } from '../maths/answers/understood';
import { checkLength } from '../maths/limits';
import { decimal } from '../maths/notation/build';
import { printAnswer } from '../maths/print/print-answer';
import { takeUnits } from '../maths/read/units';
import { BARE_SOLVER } from '../maths/work/work-calculation';
import { takeDemands } from './demands';
import { withPriceLast } from './price-last';
import { NO_METHOD, settle, solveEach } from './settle';
import { sourceOf, type Source } from './source';
import { mentionsIn } from './stories/mentions';
import { commonUnit } from './stories/request';
import { readBare } from './understand-bare';
import { wordingOf } from './wording';

// A box, or a letter that is not in a word and is not a times sign.
const UNKNOWN = /[□?_]|(?<![a-z])(?:[a-wyz]|x(?!\s*[\d(£$])|(?<![\d)%]\s*)x)(?![a-z])/i;

const SHORT_UNITS: Record<string, string> = { p: 'pence', m: 'metres', g: 'grams' };
const SHORT_UNIT = /(?<=\d) ?([pmg])\b(?![\^/])/g;
const IS_ALGEBRA = /expression|simplif|expand|factor|formula|in terms of/i;

/**
 * A question whose calculation or equation someone has given. Its words are then read only for how
 * the answer is to be written.
 * @throws InputError when the method is not maths, or has no answer.
 */
export function understandMethod(question: Question, asked: Source): Understood {
  const source = methodSource(question.method ?? '', asked);
  let { tasks, reason } = readBare([source]);
  if (tasks.length === 0) ({ tasks, reason } = inOneUnit(source, reason));
  tasks = tasks.map((task) => withPriceLast(task, asked.plain));
  const { demands } = takeDemands(wordingOf(asked, []));
  const solved = solveEach(
    BARE_SOLVER,
    tasks.map((task) => ({ ...task, ...demands, inWords: true })),
  );
  // A demand may not fit the method, which is still better than nothing.
  const { readings } =
    solved.readings.length > 0
      ? solved
      : solveEach(
          BARE_SOLVER,
          tasks.map((task) => ({ ...task, inWords: true })),
        );
  if (readings.length === 0) throw new InputError(whyNot(solved.reason ?? reason));

  const settled = settle(readings, { ...question, options: undefined }, asked.context);
  return { ...settled, source: 'method' };
}

function methodSource(method: string, { context, plain: question }: Source): Source {
  checkLength(method);
  const source = sourceOf(method.trim(), context);
  const groupsThousands = source.context.groupsThousands || context.groupsThousands;
  return {
    ...source,
    plain: withoutResult(withUnitsSpelt(source.plain, question)),
    context: { ...context, groupsThousands },
  };
}

/** `4 × 90p` is money, unless the question or the rest of the method is algebra. */
function withUnitsSpelt(method: string, question: string): string {
  const spelt = method.replace(SHORT_UNIT, (_, letter: string) => ` ${SHORT_UNITS[letter]}`);
  const [left = ''] = spelt.split('=');
  const isEquation = method.includes('=') && !/[£$€]/.test(method);
  return IS_ALGEBRA.test(question) || isEquation || UNKNOWN.test(left) ? method : spelt;
}

/** People write a calculation with its result, or as a spreadsheet's formula: `80 × 0.85 = 68`, `=80*0.85`. */
function withoutResult(plain: string): string {
  const sides = plain.split('=').filter((side) => side.trim());
  const hasUnknown = UNKNOWN.test(takeUnits(plain, (name) => name.length === 1).text);
  return hasUnknown ? plain : (sides[0] ?? plain);
}

/** `£5 - 90p` is `£5 - £0.90`. */
function inOneUnit(source: Source, reason?: string): ReturnType<typeof readBare> {
  const amounts = mentionsIn(source.plain).filter(({ unit }) => unit);
  const unit = commonUnit(amounts);
  if (!unit || amounts.every((one) => one.unit === unit)) return { tasks: [], reason };
  const areMultiplied = amounts.slice(1).some(({ lead }) => /^\s*[×x*]\s*$/.test(lead));
  if (areMultiplied || amounts.some((one) => one.of !== unit.measure))
    return { tasks: [], reason: 'It mixes units, so convert them or leave them out.' };

  const plain = amounts.reduceRight((text, { at, text: written, value, unit: own = unit }) => {
    const line = decimal(value.times(own.size).over(unit.size));
    return text.slice(0, at) + printAnswer({ line, unit }) + text.slice(at + written.length);
  }, source.plain);
  return readBare([{ ...source, plain }]);
}

function whyNot(reason: string | undefined): string {
  const cause = reason && reason !== NO_METHOD ? ` ${reason}` : '';
  return `I cannot work out that calculation.${cause} Write it like 80 × 0.85, or 3n + 5 = 20.`;
}
