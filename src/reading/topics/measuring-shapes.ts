import { only } from '../../domain/only';
import type { Outline, Shape } from '../../maths/moves/shapes';
import { brackets, operation } from '../../maths/notation/build';
import type { Expr } from '../../maths/notation/tree';
import { numberOf, pattern } from '../../maths/read/pattern';
import { inDimensions, unitNamed } from '../../maths/read/units';
import { problem, type Task } from '../../maths/task/task';
import { giveUp } from '../../maths/unworkable';
import type { Proposal, Topic } from '../proposal';
import { vocabulary } from '../vocabulary';
import {
  askingForMeasure,
  LENGTH_WORDS,
  lengthsIn,
  radiusOf,
  sizesOf,
  type Length,
} from './lengths';

const SHAPE =
  /\b(square(?! (?:root|grid|units?|[cmk]?m\b|\w*met(?:re|er)|paper|number))|rectang(?:le|ular)|triang(?:le|ular)|parallelogram|trapez(?:ium|oid)|circ(?:le|ular))\b/gi;
const WANTED = pattern(
  '(?:what is|find|work out|calculate|gives?(?: you)?) (?:an expression for )?(?:the|its) (?:length of (?:the|its) (?=hyp))?(area|perimeter|circumference|hypotenuse)\\b',
);
// In "the area of a square with side 9 cm", the 9 cm belongs to the side.
const GIVEN = pattern(
  '(area|perimeter)\\b(?:(?!length|width|side|base|height|radius|diameter)[^.?\\d]){0,40}?# ?(mm|cm|km|m)\\b(?! (?:by|long|wide|high|tall)\\b)',
);
/** A length that is named with its size is given, and not wanted. */
const WANTS_LENGTH =
  /\b(?:length|side|height|base|width|value of [a-z]|measurement)s?\b(?! ?(?:of |is |[=:] ?)?\d)/i;
/** Books leave it unsaid that these things are rectangles. */
const LONG_AND_WIDE =
  /^(?:an?|the) (?:rug|mat|room|floor|field|garden|lawn|patio|playground|pitch|poster|photo|wall|door|table ?top) (?:is|measures) [^.]*(?:\d ?\w+ long and [\d.]+ ?\w+ wide| by )/i;
const RIGHT_ANGLE = /right.angle\w*/i;

type Kind = Shape | 'circle';

const SHAPE_WORDS: Record<Kind, string> = {
  square: 'side',
  rectangle: 'rectangular side base',
  triangle: 'triangular side base perpendicular vertical slant slope right angle',
  parallelogram: 'side base perpendicular vertical slant slope',
  trapezium: 'trapezoid side base parallel perpendicular vertical slant slope',
  circle: 'circular',
};

function shapesIn(words: string): Kind[] {
  const names = words.toLowerCase().match(SHAPE) ?? [];
  return [
    ...new Set(names.map((name) => name.replace('ular', 'le').replace('oid', 'ium') as Kind)),
  ];
}

/** A task, before its unit is known. */
type Measuring = Proposal & { dimensions?: 2 };

export const MEASURING_SHAPES: Topic = {
  mentions: /area|perimeter|circumference|hypotenuse/i,
  knows: vocabulary(`${LENGTH_WORDS} expression`),

  read({ text, picture, all }) {
    const named = shapesIn(text);
    const isOblong = !picture && LONG_AND_WIDE.test(text);
    const shape = only(named.length > 0 ? named : shapesIn(isOblong ? 'rectangle' : picture));
    if (!shape) return null;

    const asking = askingForMeasure(text);
    const [asked = '', measure] = WANTED.exec(asking) ?? [];
    const wanted = measure?.toLowerCase();
    const [givenText = '', given, amount, givenUnit = ''] =
      GIVEN.exec(text.replace(asked, '')) ?? [];
    const rest = all.replace(givenText, ' ').replace(/^\s*\^2/m, '');
    const { lengths, unit = unitNamed(givenUnit) } = lengthsIn(rest);

    let found: Measuring | null;
    if (given) {
      const wantsLength = !wanted && WANTS_LENGTH.test(asking) && shape !== 'circle';
      found = wantsLength
        ? missingLength(shape, given.toLowerCase(), numberOf(amount).expr, lengths)
        : null;
    } else if (shape === 'triangle' && wanted !== 'area' && RIGHT_ANGLE.test(all)) {
      found = thirdSide(lengths, wanted, asking);
    } else {
      found = measured(shape, wanted, lengths);
    }
    if (!found) return null;
    return {
      task: { ...found.task, unit: unit && inDimensions(unit, found.dimensions ?? 1) },
      used: found.used,
      knows: `${shape} ${SHAPE_WORDS[shape]} ${wanted ?? ''} ${given ?? ''} ${found.knows ?? ''}`,
    };
  },
};

function measured(shape: Kind, wanted: string | undefined, lengths: Length[]): Measuring | null {
  if (shape === 'circle') {
    const { radius, given } = radiusOf(lengths);
    const account = { used: [given.size], knows: given.role };
    if (wanted === 'area')
      return { task: problem('circle-area', { radius }), ...account, dimensions: 2 };
    return wanted === 'circumference'
      ? { task: problem('circumference', { radius }), ...account }
      : null;
  }

  const outline = outlineOf(shape, lengths);
  const { base, height, top } = outline;
  const used = shape === 'square' ? [base] : [base, height, top, ...sizesOf(lengths, 'slant')];
  if (wanted === 'area') return { task: problem('find-area', outline), used, dimensions: 2 };
  const isOblong = shape === 'square' || shape === 'rectangle';
  return wanted === 'perimeter' && isOblong
    ? { task: problem('find-perimeter', { base, height }), used }
    : null;
}

function outlineOf(shape: Shape, lengths: Length[]): Outline {
  const [first, second] = lengths.map(({ size }) => size);
  if (shape === 'square') return first ? { shape, base: first, height: first } : giveUp();
  if (shape === 'rectangle')
    return first && second ? { shape, base: first, height: second } : giveUp();

  const height = only(sizesOf(lengths, 'height')) ?? giveUp();
  const [slant] = sizesOf(lengths, 'slant');
  const [top, base] = sizesOf(lengths, 'parallel');
  if (shape === 'trapezium') return top && base ? { shape, top, base, height, slant } : giveUp();
  return { shape, base: only(sizesOf(lengths, 'base')) ?? giveUp(), height, slant };
}

function missingLength(
  shape: Shape,
  given: string,
  amount: Expr,
  lengths: Length[],
): Measuring | null {
  const knows = 'one each other missing measurement';
  const from = (task: Task, ...sizes: Expr[]) => ({ task, used: [amount, ...sizes], knows });
  const known = lengths[0]?.size;
  if (shape === 'square') {
    if (given === 'area') return from(problem('side-of-square', amount));
    return from(problem('share-sides', { perimeter: amount, sides: 4n }));
  }
  if (!known || lengths.some(({ role }) => role === 'slant')) return null;
  if (given === 'perimeter') {
    const task = problem('side-from-perimeter', { perimeter: amount, known });
    return shape === 'rectangle' ? from(task, known) : null;
  }

  const fromArea = (parts: { known: Expr; top?: Expr }) =>
    problem('length-from-area', { shape, area: amount, ...parts });
  if (shape !== 'trapezium') return from(fromArea({ known }), known);
  const height = only(sizesOf(lengths, 'height'));
  const [top, base] = sizesOf(lengths, 'parallel', 'any');
  if (top && height) return from(fromArea({ known: height, top }), height, top);
  return top && base
    ? from(fromArea({ known: brackets(operation(top, '+', base)) }), top, base)
    : null;
}

function thirdSide(lengths: Length[], wanted: string | undefined, asked: string): Measuring | null {
  const [first, second] = lengths;
  if (!first || !second) return null;
  const account = {
    used: [first.size, second.size],
    knows: 'hypotenuse leg shorter one other third missing remaining',
  };
  const hypotenuse = lengths.find(({ role }) => role === 'slant');
  if (wanted === 'hypotenuse') {
    const task = problem('use-pythagoras', {
      a: first.size,
      b: second.size,
      wantsHypotenuse: true,
    });
    return hypotenuse ? null : { task, ...account };
  }

  const short = lengths.find(({ role }) => role !== 'slant') ?? second;
  if (wanted || !hypotenuse || !/(?:other|third|missing|remaining) side/i.test(asked)) return null;
  const task = problem('use-pythagoras', {
    a: hypotenuse.size,
    b: short.size,
    wantsHypotenuse: false,
  });
  return { task, ...account };
}
