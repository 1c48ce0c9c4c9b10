import { phrase } from '../../notation/build';
import type { Line } from '../../notation/tree';
import { print } from '../../print/print';
import { readPlain } from '../../read/read-maths';
import { readAmount } from '../amount';
import { rightIf, type Kind } from '../kind';

const PHRASES: Record<string, RegExp> = {
  'no solution':
    /^(?:there (?:is|are) |(?:it|this|the)(?: equation)? has )?no (?:real )?(?:solutions?|roots?|answer)$|^(?:it is |this equation is )?(?:im|not )possible(?: to solve)?$|^(?:it |this (?:problem |equation )?)?(?:cannot|can't) be (?:solved|done)$|^(?:∅|ø|\{ ?\}|(?:the )?empty set|dne|does not exist|undefined|not (?:a )?real(?: number)?)$/,
  'no mode': /^(?:there is )?no mode$/,
  'not enough information':
    /^(?:there is |we have )?not enough information|^(?:you |we )?need more information$|^(?:it is )?impossible to (?:say|know|tell)/,
  'any number':
    /^(?:any|all|every) (?:real )?(?:numbers?|values?(?: of \w)?|reals)$|^infinite(?:ly many)?(?: solutions)?$|^(?:\w ?∈ ?)?(?:ℝ|\(-∞, ?\+?∞\))$/,
  'cannot be simplified':
    /^(?:it |this )?(?:does not|doesn't|cannot|can not|can't|will not|won't)(?: be)? (?:simplif|factor)\w*(?: further)?$/,
};

/** What may be said in place of a value of any kind. */
export function noValueIn(text: string): Line | undefined {
  if (!/[a-z]{3}|[∅øℝ∞]|\{ ?\}/i.test(text)) return undefined;
  const words = text.toLowerCase().replace(/\s+/g, ' ');
  const meaning = Object.keys(PHRASES).find((one) => PHRASES[one]?.test(words));
  return meaning === undefined ? undefined : phrase(meaning);
}

export function isNoValue(line: Line): boolean {
  return line.kind === 'phrase' && Object.hasOwn(PHRASES, line.meaning);
}

/** `no solution`, `all real numbers`, `not enough information`. Any value is then a wrong answer. */
export const NO_VALUE: Kind = {
  name: 'an answer',
  of: (line) => ({ line }),

  read(text, asked, like) {
    const isNone = like && /^none$/i.test(text) && print(like.line).startsWith('no ');
    const line = isNone ? like.line : noValueIn(text);
    if (line) return [{ line }];
    const read = like && readPlain(text, asked);
    if (read?.kind === 'read') return read.readings.map((one) => ({ line: one }));
    return like ? readAmount(text, asked) : [];
  },

  compare: (given, expected) => rightIf(inOrder(given.line) === inOrder(expected.line)),
};

/** A belief may find solutions where there are none, and the student may list them either way. */
function inOrder(line: Line): string {
  return line.kind === 'list' ? line.items.map(print).sort().join() : print(line);
}
