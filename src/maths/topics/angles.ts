import { defineMove, stage } from '../moves/move';
import { operation, whole } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import { Rational } from '../number/rational';
import { print } from '../print/print';
import type { Task } from '../question/task';
import { unitNamed } from '../read/units';
import { rationalValue } from '../value/exact-value';
import { totalOf } from '../value/polynomial';
import { asQuantity } from '../value/quantity';
import { askingPart, countNumbers, notUnderstood, numberOf, only, pattern } from './phrases';
import { byCalculation, type Topic } from './problem';

export type Figure = 'straight line' | 'point' | 'triangle' | 'quadrilateral';

export const ANGLE_TOTALS: Record<Figure, bigint> = {
  'straight line': 180n,
  point: 360n,
  triangle: 180n,
  quadrilateral: 360n,
};

export interface AngleSum {
  figure: Figure;
  known: Expr[];
  /** How many times the unknown appears: 3 for y and 2y. */
  shares: bigint;
}

export function leftOver({ known, shares }: AngleSum, total: bigint): Expr {
  const rest = known.reduce((left, angle) => operation(left, '-', angle), whole(total));
  return shares === 1n ? rest : maths`${rest} ÷ ${shares}`;
}

export const missingAngle = defineMove<AngleSum>((sum) => [
  stage(
    leftOver(sum, ANGLE_TOTALS[sum.figure]),
    `These angles add up to ${ANGLE_TOTALS[sum.figure]}°.`,
  ),
]);

export type Pairing = 'vertically opposite' | 'alternate' | 'corresponding' | 'co-interior';

export const pairedAngle = defineMove<{ pairing: Pairing; angle: Expr }>(({ pairing, angle }) => [
  pairing === 'co-interior'
    ? stage(maths`180 - ${angle}`, 'Co-interior angles add up to 180°.')
    : stage(angle, `The two angles are ${pairing}, so they are equal.`),
]);

export const IN_DEGREES = { unit: unitNamed('°') };

const DEGREES = pattern('# ?(?:°|degrees?\\b)', 'g');
const FIGURES: [Figure, RegExp][] = [
  ['straight line', /straight line/i],
  ['point', /(?:around|at) a point/i],
  ['triangle', /triangle/i],
  ['quadrilateral', /quadrilateral/i],
];
const WANTED =
  /(?:size|value) of (?:the )?(?:(?:missing|third|fourth|other|last|remaining|unknown) )?(?:angle|[a-z]\b)|(?:find|calculate|work out|what is) (?:the )?(?:(?:missing|third|fourth|other|last|remaining|unknown) angle|angle [a-z]\b)/i;
const WANTS_TOTAL =
  /(?:angles|sum of angles?\b).{0,50}?(?:(?:sum|add up|add) to|would be)\W*$|what do .{0,50}angles .{0,40}add up to/i;
const PAIRED = pattern('(vertically opposite|alternate|corresponding|co-?interior)');
// Any of these brings in an angle, or a fact, that the sum knows nothing of.
const MORE_TO_IT =
  /isosceles|equilateral|parallel|exterior|extended|outside|cross|opposite|unmarked|blank|no label|unlabell?ed|lines\b|regular\b(?<!irregular)|\bequal|same|dash|reflex/i;

export const ANGLES: Topic = {
  mentions: /angle/i,

  read({ text, picture, all }) {
    const known = [...all.matchAll(DEGREES)].map(([, size]) => numberOf(size).expr);
    const pairing = PAIRED.exec(text)?.[1]?.toLowerCase().replace(/^coi/, 'co-i') as
      Pairing | undefined;
    if (pairing) return picture ? null : paired(text, pairing, known);

    const figure = only(FIGURES.filter(([, words]) => words.test(all)))?.[0];
    if (!figure || MORE_TO_IT.test(all)) return null;
    const summary = `Find the missing angle ${{ 'straight line': 'on a', point: 'around a', triangle: 'in a', quadrilateral: 'in a' }[figure]} ${figure}`;
    if (WANTS_TOTAL.test(text) && known.length === 0) {
      return byCalculation(
        summary.replace('missing angle', 'sum of the angles'),
        missingAngle({ figure, known, shares: 1n }),
        IN_DEGREES,
      );
    }
    if (!WANTED.test(askingPart(text))) return null;

    if (/right.angle/i.test(all) && !known.some((angle) => asQuantity(angle)?.value.is(90n)))
      known.push(whole(90n));
    const unknowns = multiplesOfUnknown(text, picture);
    const count = known.length + unknowns.length;
    if (
      count < 2 ||
      count !== (statedCount(all) ?? { triangle: 3, quadrilateral: 4 }[figure as string] ?? count)
    )
      return null;
    if ((figure === 'triangle' && count !== 3) || (figure === 'quadrilateral' && count !== 4))
      return null;

    const shares = unknowns.reduce((total, one) => total + one);
    const isPossible =
      totalOf(known.map((angle) => rationalValue(angle) as Rational)).compare(
        Rational.of(ANGLE_TOTALS[figure]),
      ) < 0;
    return isPossible
      ? byCalculation(summary, missingAngle({ figure, known, shares }), IN_DEGREES)
      : null;
  },
};

function paired(text: string, pairing: Pairing, known: Expr[]): Task | null {
  const angle = only(known);
  const hasWhatItNeeds = pairing === 'vertically opposite' || /\bparallel/i.test(text);
  if (
    !angle ||
    countNumbers(text.replace(/\b2 (?=parallel|lines|angles)/g, '')) !== 1 ||
    !hasWhatItNeeds ||
    !/\b(?:what|find)\b/i.test(askingPart(text))
  )
    return null;
  return byCalculation(
    `Find the angle that is ${pairing} to ${print(angle)}°`,
    pairedAngle({ pairing, angle }),
    IN_DEGREES,
  );
}

function statedCount(text: string): number | undefined {
  const count = /\b([2-9]) (?:\w+ )?(?:angles|parts)\b/i.exec(text)?.[1];
  return count ? Number(count) : undefined;
}

/** "a, 4a and 90°" → 1, 4 */
function multiplesOfUnknown(text: string, picture: string): bigint[] {
  const name = /angle,? ([a-z])\b|value of ([a-z])\b/i.exec(text)?.slice(1).find(Boolean);
  const labels = /label[^]*/i.exec(picture)?.[0] ?? '';
  if (!name) return [1n];
  if (new RegExp(`\\b\\d*${name} ?[-+]|[-+] ?\\d*${name}\\b`).test(labels + text)) notUnderstood();

  // "a" is also a word, which is followed by another.
  const found = [
    ...labels.matchAll(
      new RegExp(`\\b(\\d*)${name}\\b${name === 'a' ? '(?! (?!and)[a-z])' : ''}`, 'g'),
    ),
  ];
  const hasOtherUnknown = [...labels.matchAll(/(?<!')\b\d*([b-z])\b/g)].some(
    ([, other]) => other !== name,
  );
  if (hasOtherUnknown) notUnderstood();
  return found.length > 0 ? found.map(([, times]) => BigInt(times || 1)) : [1n];
}
