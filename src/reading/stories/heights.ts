// Above and below the surface: a diver, a submarine, a hill and a valley.
import { operation, signed } from '../../maths/notation/build';
import type { Expr } from '../../maths/notation/tree';
import { giveUp } from '../../maths/unworkable';
import { rationalValue } from '../../maths/value/exact-value';
import type { Mention } from './mentions';
import { storyTask, storyTopic, wordsIn } from './story';

const LEVEL = /^ (above|below) (?:sea level|the (?:surface|ground)|ground(?: level)?)/i;
const MOVE =
  /\b(?:(rises?|rose|ascend(?:s|ed)?|climb(?:s|ed)?(?: up)?|(?:goes|went|swims|swam|moves?) up)|descend(?:s|ed)?|dive[sd]?(?: down)?|dove|sinks?|sank|drop(?:s|ped)?|(?:goes|went|swims|swam|moves?) down)(?: by)?(?: (?:another|a further))? $/i;
const WANTS_POSITION =
  /^(?:what (?:is|was)|find) (?:the|its|his|her|their|the \w+'s) (?:new |final )?(?:position|elevation|altitude)(?: now)?/i;
const WANTS_DISTANCE = /^how (?:far|many \w+) (above|below) (?:sea level|the surface)[a-z ]*? now/i;
const WANTS_GAP =
  /^(?:(?:what is|find|work out) the (?:difference|vertical distance)(?: in (?:their )?(?:height|elevation|altitude)s?)?|how much (?:higher|lower)\b(?:.* than)?)/i;

function heightOf({ expr, tail, value }: Mention): Expr {
  const isBelow = LEVEL.exec(tail)?.[1] === 'below';
  return isBelow && value.isNegative ? giveUp() : signed(isBelow, expr);
}

export const HEIGHTS = storyTopic(
  /sea level|surface|elevation|altitude|position/i,
  'elevation altitude position sea level swim swimming fly flying then',
  ({ asked, numbers }) => {
    const [start, ...rest] = numbers;
    const { unit } = start ?? {};
    if (!start || !unit || rest.length === 0 || MOVE.test(start.lead)) return null;
    if (!/^(?:length|miles)$/.test(start.of) || rest.some((one) => one.unit !== unit)) return null;
    const used = numbers.flatMap(({ text, tail }) => [text, wordsIn(tail, LEVEL)]);

    const gap = wordsIn(asked, WANTS_GAP);
    const [other] = rest;
    if (gap && other && rest.length === 1 && !MOVE.test(other.lead)) {
      const [one, another] = [heightOf(start), heightOf(other)];
      const rises = rationalValue(operation(another, '-', one))?.isPositive;
      const expr = rises ? operation(another, '-', one) : operation(one, '-', another);
      return { task: storyTask(expr, '', unit), used: [...used, gap, '2'], knows: 'height' };
    }

    const [distance, side] = WANTS_DISTANCE.exec(asked) ?? [];
    const wanted = distance ?? wordsIn(asked, WANTS_POSITION);
    if (!wanted || rest.some(({ tail }) => LEVEL.test(tail))) return null;
    // A depth is counted downwards, and so has no minus sign.
    const isDepth = side === 'below';
    if (isDepth && LEVEL.exec(start.tail)?.[1] !== 'below') return null;
    const moves = rest.map(({ lead }) => MOVE.exec(lead) ?? giveUp());
    const expr = rest.reduce(
      (sum, { expr: size }, at) =>
        operation(sum, Boolean(moves[at]?.[1]) === isDepth ? '-' : '+', size),
      isDepth ? start.expr : heightOf(start),
    );
    if (side && !rationalValue(expr)?.isPositive) return null;
    return {
      task: storyTask(expr, '', unit),
      used: [...used, wanted, ...moves.map(([words]) => words)],
    };
  },
);
