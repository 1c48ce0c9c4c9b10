import { only } from '../../domain/only';
import { withValues } from '../../maths/moves/algebra';
import type { Expr } from '../../maths/notation/tree';
import { hasLetters } from '../../maths/notation/walk';
import { exprOf, lineOf, pattern } from '../../maths/read/pattern';
import { unitNamed } from '../../maths/read/units';
import { giveUp } from '../../maths/unworkable';
import { asTerm } from '../../maths/value/written-term';
import { readCalculation } from '../calculations/read-calculation';
import { readProperty } from '../topics/number-properties';
import type { ClaimReader } from './setting';

const WORDED_SIGNS: [RegExp, string][] = [
  [pattern(' is (?:greater|bigger|larger|more) than '), ' > '],
  [pattern(' is (?:less|smaller) than '), ' < '],
  [pattern(' (?:is (?:equal to|equivalent to|the same as)|equals) '), ' = '],
];

/** `3/4 > 0.7`, or `2(x + 1) = 2x + 1` where there is no equation to solve. */
const statement: ClaimReader = (text, { relation: about, bindings, text: around }) => {
  const line = lineOf(
    WORDED_SIGNS.reduce((spelt, [words, sign]) => spelt.replace(words, sign), text),
  );
  const [sign, secondSign] = line?.kind === 'relation' ? line.signs : [];
  if (about || line?.kind !== 'relation' || !sign || secondSign) return null;
  const [left, right] = line.sides.map((side) => withValues(side, bindings)) as [Expr, Expr];

  if (hasLetters(left) || hasLetters(right)) {
    const isIdentity =
      sign === '=' &&
      hasLetters(left) &&
      left.kind !== 'letter' &&
      (hasLetters(right) || /simplif/i.test(around));
    if (!isIdentity) return null;
  }
  const knows =
    'compare fraction decimal percentage expression expand factorise simplify bracket calculation';
  return { claim: { kind: 'compares', left, sign, right }, knows };
};

const WITH_PROPERTY = pattern('^(\\d+) is (not )?(.{3,60})$');

const hasProperty: ClaimReader = (text) => {
  const [, number, isNot, words = ''] = WITH_PROPERTY.exec(text) ?? [];
  const property = number && readProperty(words);
  if (!property) return null;
  return {
    claim: { kind: 'has-property', n: BigInt(number), property, isDenied: Boolean(isNot) },
    knows: property.name,
  };
};

const COMMON_FACTOR = pattern('^@ is a (?:common )?factor of:? @(?: and @)?$');

const factorOfTerms: ClaimReader = (text) => {
  const [, ...written] = COMMON_FACTOR.exec(text) ?? [];
  const [factor, ...of] = written.filter(Boolean).map((one) => exprOf(one) ?? giveUp());
  return factor && asTerm(factor)
    ? { claim: { kind: 'divides', factor, of }, knows: 'factor' }
    : null;
};

const RESULT = pattern('^(.{5,120}) (?:is|gives|makes) ([^\\n]{1,40})$');

/** "20% of 80 is 16", "4.56 rounded to 1 decimal place is 4.5" */
const calculation: ClaimReader = (text) => {
  const [, question, written] = RESULT.exec(text) ?? [];
  const read = question && readCalculation(question, {});
  const task = read && read.kind === 'read' && only(read.readings);
  const result = lineOf(written);
  if (!task || !result || task.simplest || ['solve', 'factorise'].includes(task.goal.kind))
    return null;
  return {
    claim: { kind: 'comes-to', task, result },
    knows: 'round calculation percentage fraction',
  };
};

const UNIT_OF = pattern(
  '^~ (?:is|are) (?:an? )?units? of (length|area|volume|capacity|mass|weight|time)$',
);

const unitOfMeasure: ClaimReader = (text) => {
  const [, name = '', said = ''] = UNIT_OF.exec(text) ?? [];
  const unit = unitNamed(name);
  const measure = said.toLowerCase().replace('capacity', 'volume').replace('weight', 'mass');
  return unit ? { claim: { kind: 'measures', unit, measure }, knows: 'unit' } : null;
};

export const NUMBER_CLAIMS: ClaimReader[] = [
  statement,
  hasProperty,
  factorOfTerms,
  calculation,
  unitOfMeasure,
];
