import { list, opposite, relation } from '../notation/build';
import type { Expr, Line, RelationSign } from '../notation/tree';
import { reversed } from '../notation/tree';
import { approximate } from '../value/approximate';
import { defineMove, stage } from './move';

/** `inside` has been worked out, and has no letters. */
export const takeAbsolute = defineMove<Expr>('take-absolute', (inside) => [
  stage(
    approximate(inside) < 0 ? opposite(inside) : inside,
    'The absolute value is the distance from 0.',
  ),
]);

/** `|inside| sign other` */
export interface Distance {
  inside: Expr;
  sign: RelationSign;
  other: Expr;
}

export const splitAbsolute = defineMove<Distance, Line>(
  'split-absolute',
  ({ inside, sign, other }) => {
    const size = approximate(other);
    const isWithin = sign === '<' || sign === '≤';
    if (size < 0 || (size === 0 && (sign === '<' || sign === '≥'))) {
      const meaning = sign === '=' || isWithin ? 'no solution' : 'any number';
      return [stage({ kind: 'phrase', meaning }, 'An absolute value is never negative.')];
    }
    if (size === 0 && sign !== '>')
      return [stage(relation(inside, '=', other), 'Only 0 has size 0.')];

    const note = 'It can be that far from 0 on either side.';
    if (isWithin) {
      const sides = [opposite(other), inside, other];
      return [stage({ kind: 'relation', sides, signs: [sign, sign] }, note)];
    }
    const cases = [
      relation(inside, sign, other),
      relation(inside, reversed(sign), opposite(other)),
    ];
    return [stage(list(cases, 'or'), note)];
  },
);
