// The answers of the methods that choose: a person, a sign, an operation or one of some options.
import { only } from '../../domain/only';
import { withoutBrackets } from '../notation/walk';
import { print } from '../print/print';
import { exprOf, lineOf } from '../read/pattern';
import { tidied } from '../read/tidied';
import type { Problem } from '../task/problem';
import { unlessStuck } from '../unworkable';
import { asQuantity } from '../value/quantity';
import { sameValue } from '../value/same-value';
import { agreeingWith, NONE_OF_THESE } from './agreement';
import { sidesTaken } from './dispute';
import type { Asked } from './kind';
import { plainAnswer } from './spellings';
import { withoutRemarks } from './unwrap';

/** Gives an answer the engine's own name for it. Undefined for a method that does not choose. */
export function choicesOf(goal: Problem): Asked['choose'] {
  switch (goal.method) {
    case 'first-operation':
      return (text) => {
        const given = exprOf(text);
        if (given) return print(withoutBrackets(given));
        return /matter/i.test(text) ? 'it does not matter' : undefined;
      };
    case 'compare':
      return (text) => only(text.replace(/^equals?(?: to)?$/i, '=').match(/[<>=≤≥≈]/g) ?? []);
    case 'extreme':
      return (text) => optionNamed(text, goal.input.numbers.map(print));
    case 'which-holds':
      return (text) =>
        optionNamed(
          text,
          goal.input.choices.map(({ name }) => name),
        );
    case 'who-is-right':
      return (text) => {
        const sides = sidesTaken(goal.input, text);
        const names = sides && goal.input.filter((_, i) => sides[i]).map(({ name }) => name);
        return names ? agreeingWith(names).meaning : undefined;
      };
    default:
      return undefined;
  }
}

function optionNamed(text: string, names: string[]): string | undefined {
  const given = nameOfChoice(text);
  if (given === NONE_OF_THESE || names.includes(given)) return given;
  const spelt = names.find((name) => nameOfChoice(withoutRemarks(plainAnswer(name))) === given);
  const value = exprOf(given);
  if (spelt || !value || !asQuantity(value)) return spelt;
  return only(
    names.filter((name) => {
      const other = exprOf(name);
      return other && unlessStuck(() => sameValue(value, other));
    }),
  );
}

/** One spelling for an option, however it is written. */
export function nameOfChoice(plain: string): string {
  const text = tidied(plain, { groupsThousands: true }).replace(/\s+/g, ' ');
  if (/^none\b/i.test(text)) return NONE_OF_THESE;
  const line = lineOf(text);
  return line ? print(line) : text;
}
