import { isExpr, type Line } from '../../notation/tree';
import { hasLetters } from '../../notation/walk';
import { readPlain } from '../../read/read-maths';
import { takeUnits } from '../../read/units';
import { solutionOf, type Solution } from '../../value/solution';
import { INCORRECT, inAnyOrder, rightUnless, says } from '../kind';
import type { Answer, Asked, Kind } from '../kind';
import { compareNumbers } from '../rounding';

interface Interval extends Answer, Solution {
  isUnfinished?: boolean;
  isInBrackets?: boolean;
}

const IN_BRACKETS = /([([\]])\s*([^,;[\]∪]+?)\s*[,;]\s*((?:[^,;()[\]]|\([^()]*\))+?)\s*([)[\]])/g;

/** `x < 4`, `-3 ≤ x < 2`, `x < -1 or x > 5`, `(-∞, 4]`, `{x : x < 4}`, `|x| > 3`. */
export const INTERVAL: Kind<Interval> = {
  name: 'an inequality or an interval',
  of: intervalOf,

  read(text, asked, like) {
    const name = like?.name ?? 'x';
    const symbols = asInequalities(text, name);
    const letters = asked.letters && new Set([...asked.letters, name]);
    const read = readPlain(symbols, { ...asked, letters });
    if (read.kind === 'unreadable') return [];
    const isInBrackets = !/[<>≤≥]/.test(text);
    return read.readings.flatMap((line) => {
      const interval = intervalOf(line) ?? finished(line, asked);
      const isJustValues = interval?.pieces.flat().every(({ sign }) => sign === '=');
      return interval && (like || !isJustValues) ? { ...interval, isInBrackets } : [];
    });
  },

  compare(given, expected, asked) {
    const isOtherAxis = [given.name, expected.name].sort().join('') === 'xy';
    if (isOtherAxis && !given.isInBrackets && !expected.isInBrackets) return INCORRECT;
    const mark = inAnyOrder(given.pieces, expected.pieces, (one, other) => {
      return inAnyOrder(one, other, (a, b) => {
        return a.sign === b.sign ? compareNumbers(a.value, b.value, asked) : INCORRECT;
      });
    });
    if (mark.verdict !== 'correct') return mark;
    if (given.isUnfinished)
      return rightUnless(`That is true, but ${given.name} is not on its own yet.`);
    const wantsBrackets = expected.isInBrackets && says(asked, /interval notation/i);
    return rightUnless(
      wantsBrackets && !given.isInBrackets && 'That is right, but it is not in interval notation.',
    );
  },
};

function asInequalities(text: string, name: string): string {
  const bare = takeUnits(text, (unit) => unit.length === 1 && unit === name).text;
  return bare
    .replace(/\{\s*[a-z]\s*(?:∈\s*\S\s*)?[:|]([^{}]*(?:\{[^{}]*\}[^{}]*)*)\}/gi, '$1')
    .replace(/\{([^{}]*[<>≤≥][^{}]*)\}/g, '$1')
    .replace(/,?\s*[a-z]\s*∈\s*[ℝR]$|^[a-z]\s*(?:∈|in\b|=(?=\s*[([]))/i, '')
    .replace(/\bf\(x\)|\b(?!and\b)[a-z]{3,}(?= ?[<>≤≥])/gi, name)
    .replace(/^(?:all|any) [a-z ]+ except/i, `${name} ≠`)
    .replace(/(?<=[)[\]])\s*[uU]\s*(?=[([\]])|∪/g, ' or ')
    .replace(IN_BRACKETS, (_, open: string, low: string, high: string, close: string) => {
      const from = low.includes('∞') ? '' : `${low} ${open === '[' ? '≤' : '<'} `;
      return from + name + (high.includes('∞') ? '' : ` ${close === ']' ? '≤' : '<'} ${high}`);
    })
    .replace(
      /^(?:[a-z] is )?between (\S+) and (\S+)( inclusive)?$/i,
      (...[, a, b, closed]: string[]) => [a, name, b].join(closed ? ' ≤ ' : ' < '),
    )
    .replace(/^([\d.]+) ?(?:-|to) ?([\d.]+)$/, `$1 ≤ ${name} ≤ $2`)
    .replace(/^(?:[a-z] ?= ?)?(\S+) or (?:more|over|above|greater|higher|bigger)$/i, '≥ $1')
    .replace(/^(?:[a-z] ?= ?)?(\S+) or (?:less|fewer|under|below|lower|smaller)$/i, '≤ $1')
    .replace(/(?<=^|or |and )(?=[<>≤≥])/g, name)
    .replace(/^\|([a-z])\|\s*([<≤])\s*(\S+)$/i, '-$3 $2 $1 $2 $3')
    .replace(/^\|([a-z])\|\s*([>≥])\s*(\S+)$/i, '-$3 $2 $1 or $1 $2 $3')
    .replace(/^([a-z])\s*≠(.+)/i, '$1 < $2 or $1 > $2');
}

function finished(line: Line, asked: Asked): Interval | undefined {
  const solution = line.kind === 'relation' && asked.solve?.(line);
  const interval = solution ? intervalOf(solution) : undefined;
  return interval && { ...interval, line, isUnfinished: true };
}

function intervalOf(line: Line): Interval | undefined {
  const solution = isExpr(line) && hasLetters(line) ? undefined : solutionOf(line);
  return solution && { line, ...solution };
}
