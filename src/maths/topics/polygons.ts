import { defineMove, stage } from '../moves/move';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import { unitNamed } from '../read/units';
import { IN_DEGREES } from './angles';
import { isOneShape } from './lengths';
import { askingPart, countNumbers, numberOf, only, pattern } from './phrases';
import { byCalculation, calculating, type Topic } from './problem';

const SIDES: Record<string, bigint> = {
  triangle: 3n,
  quadrilateral: 4n,
  pentagon: 5n,
  hexagon: 6n,
  heptagon: 7n,
  octagon: 8n,
  nonagon: 9n,
  decagon: 10n,
  dodecagon: 12n,
};
const NAMED = new RegExp(`\\b(?:${Object.keys(SIDES).join('|')})\\b`, 'g');
const COUNTED = pattern('(\\d{1,4})[- ]sided|with (\\d{1,4}) sides');

/** With `each`, one angle of a regular polygon, and otherwise their sum. */
export const interiorAngles = defineMove<{ sides: bigint; each: boolean }>(({ sides, each }) => {
  const total = maths`(${sides} - 2) × 180`;
  return [
    stage(
      each ? maths`${total} ÷ ${sides}` : total,
      'It splits into two fewer triangles than it has sides.',
    ),
  ];
});

export const exteriorAngle = defineMove<{ sides: bigint }>(({ sides }) => [
  stage(maths`360 ÷ ${sides}`, 'The exterior angles share one full turn.'),
]);

export const shareSides = defineMove<{ perimeter: Expr; sides: bigint }>(({ perimeter, sides }) => [
  stage(maths`${perimeter} ÷ ${sides}`, 'Share the perimeter between the equal sides.'),
]);

const PERIMETER = pattern('perimeter (?:of|is) # ?~');
const TURNS = pattern(
  '^how many degrees (?:are (?:there )?)?in # (?:of a )?(?:full |whole )?turns?\\W*$',
);

export const POLYGONS: Topic = {
  mentions: /(?:in|ex)terior|regular|turn/i,

  read({ text, all }) {
    const [, turns] = TURNS.exec(text) ?? [];
    if (turns) return { ...calculating(maths`${numberOf(turns)} × 360`), ...IN_DEGREES };

    const [counted = '', ...counts] = COUNTED.exec(all) ?? [];
    const name = only([...new Set(all.toLowerCase().match(NAMED))]);
    const sides = counted ? BigInt(counts.find(Boolean) ?? 0) : name && SIDES[name];
    if (!sides || sides < 3n || !isOneShape(all)) return null;
    const shape = `a polygon with ${sides} sides`;
    const isRegular = /\bregular|equilateral/i.test(all);
    const numbers = countNumbers(all.replace(counted, ''));

    const [, perimeter, unit = ''] = PERIMETER.exec(text) ?? [];
    if (perimeter && isRegular && numbers === 1 && /length of (?:each|one|a)\b/i.test(text)) {
      return byCalculation(
        `Find one side of ${shape}`,
        shareSides({ perimeter: numberOf(perimeter).expr, sides }),
        { unit: unitNamed(unit) },
      );
    }
    if (numbers > 0 || !/^(?:what|find|calculate|work out)/i.test(askingPart(text))) return null;
    if (
      /interior angles .{0,30}add up to|(?:sum|total) of (?:all )?the interior angles/i.test(text)
    ) {
      return byCalculation(
        `Find the sum of the interior angles of ${shape}`,
        interiorAngles({ sides, each: false }),
        IN_DEGREES,
      );
    }
    const kind =
      isRegular && /(?:each|one|an|the) (in|ex)terior angle\b/i.exec(text)?.[1]?.toLowerCase();
    if (!kind) return null;
    return byCalculation(
      `Find each ${kind}terior angle of ${shape}`,
      kind === 'in' ? interiorAngles({ sides, each: true }) : exteriorAngle({ sides }),
      IN_DEGREES,
    );
  },
};
