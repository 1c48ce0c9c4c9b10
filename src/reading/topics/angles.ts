import { only } from '../../domain/only';
import { ANGLE_TOTALS, type Figure, type Pairing } from '../../maths/moves/angles';
import { whole } from '../../maths/notation/build';
import type { Expr } from '../../maths/notation/tree';
import { Rational } from '../../maths/number/rational';
import { numberOf, pattern } from '../../maths/read/pattern';
import { unitNamed } from '../../maths/read/units';
import { problem } from '../../maths/task/task';
import { giveUp } from '../../maths/unworkable';
import { rationalValue } from '../../maths/value/exact-value';
import { totalOf } from '../../maths/value/polynomial';
import { asQuantity } from '../../maths/value/quantity';
import { askingPart } from '../phrases';
import type { Proposal, Topic } from '../proposal';
import { vocabulary } from '../vocabulary';

export const IN_DEGREES = { unit: unitNamed('°') };

const DEGREES = pattern('# ?(?:°|degrees?\\b)', 'g');
const FIGURES: [Figure, RegExp][] = [
  ['straight line', /straight line/i],
  ['point', /(?:around|at) a point/i],
  ['triangle', /triangle/i],
  ['quadrilateral', /quadrilateral/i],
];
const CORNERS: Partial<Record<Figure, number>> = { triangle: 3, quadrilateral: 4 };
const WANTED =
  /(?:size|value|measure) of (?:the )?(?:(?:missing|third|fourth|other|last|remaining|unknown) )?(?:angle|[a-z]\b)|(?:find|calculate|work out|what is) (?:the )?(?:(?:missing|third|fourth|other|last|remaining|unknown) angle|angle [a-z]\b)/i;
const WANTS_TOTAL =
  /(?:angles|sum of angles?\b).{0,50}?(?:(?:sum|add up|add) to|would be)\W*$|what do .{0,50}angles .{0,40}add up to/i;
const PAIRED = pattern('(vertically opposite|alternate|corresponding|co-?interior)');
const RIGHT_ANGLE = /right.angle\w*|right(?= triangle)/i;

export const ANGLES: Topic = {
  mentions: /angle/i,
  knows: vocabulary('angle size measure one other another missing unknown'),

  read({ text, picture, all }) {
    const known = [...all.matchAll(DEGREES)].map(([, size]) => numberOf(size).expr);
    const pairing = PAIRED.exec(text)?.[1];
    if (pairing) return paired(text, pairing, known);

    const figure = only(FIGURES.filter(([, words]) => words.test(all)))?.[0];
    if (!figure) return null;
    const knows = `${figure} around meet lie`;
    if (WANTS_TOTAL.test(text) && known.length === 0) {
      const task = problem('missing-angle', { figure, known, shares: 1n }, IN_DEGREES);
      return { task, used: ['sum add up'], knows };
    }
    if (!WANTED.test(askingPart(text))) return null;

    const stated = [...known];
    const [rightAngle] = RIGHT_ANGLE.exec(all) ?? [];
    if (rightAngle && !known.some((angle) => asQuantity(angle)?.value.is(90n)))
      known.push(whole(90n));
    const unknowns = multiplesOfUnknown(text, picture);
    const count = known.length + unknowns.length;
    const given = totalOf(known.map((angle) => rationalValue(angle) ?? giveUp()));
    const isPossible = given.compare(Rational.of(ANGLE_TOTALS[figure])) < 0;
    if (count < 2 || count !== (CORNERS[figure] ?? count) || !isPossible) return null;

    const shares = unknowns.reduce((total, one) => total + one);
    // It may say how many angles there are, and how many of them it gives.
    const counts = [count, stated.length].filter((n) =>
      new RegExp(`\\b${n} (?:angles|are|of)`).test(all),
    );
    return {
      task: problem('missing-angle', { figure, known, shares }, IN_DEGREES),
      used: [...stated, rightAngle, counts.join(' '), unknowns.filter((n) => n > 1n).join(' ')],
      knows: `${knows} last remaining first second ${['third', 'third fourth'][count - 3] ?? ''}`,
    };
  },
};

function paired(text: string, words: string, known: Expr[]): Proposal | null {
  const pairing = words.toLowerCase().replace(/^coi/, 'co-i') as Pairing;
  const angle = only(known);
  const hasWhatItNeeds = pairing === 'vertically opposite' || /\bparallel/i.test(text);
  if (!angle || !hasWhatItNeeds || !/\b(?:what|find)\b/i.test(askingPart(text))) return null;
  return {
    task: problem('paired-angle', { pairing, angle }, IN_DEGREES),
    used: [angle, ...(text.match(/\b2 (?=parallel|lines|angles|straight)/g) ?? [])],
    knows: `${words} between parallel straight line cross transversal`,
  };
}

/** "a, 4a and 90°" → 1, 4 */
function multiplesOfUnknown(text: string, picture: string): bigint[] {
  const name = /angle,? ([a-z])\b|value of ([a-z])\b/i.exec(text)?.slice(1).find(Boolean);
  if (!name) return [1n];
  const labels = /label[^]*/i.exec(picture)?.[0] ?? text.replace(askingPart(text), '');

  // "a" is also a word, which is followed by another.
  const asLetter = name === 'a' ? '(?! (?!and)[a-z])' : '';
  const found = [...labels.matchAll(new RegExp(`\\b(\\d*)${name}\\b${asLetter}`, 'g'))];
  const others = [...labels.matchAll(/(?<!')\b\d*([b-z])\b/g)];
  if (others.some(([, other]) => other !== name)) giveUp();
  // A letter that is named twice in a sentence may be one angle or two.
  if (!picture && new Set(found.map(([multiple]) => multiple)).size < found.length) giveUp();
  return found.length > 0 ? found.map(([, times]) => BigInt(times || 1)) : [1n];
}
