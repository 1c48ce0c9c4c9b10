import type { Picture, Spot, Tone } from '../domain/picture';
import { whole } from '../maths/notation/build';
import { print } from '../maths/print/print';
import type { Claim, NamedClaim } from '../maths/task/claim';
import { describeProperty } from '../maths/moves/number-properties';
import { approximate } from '../maths/value/approximate';
import { testClaim } from '../maths/work/test-claim';
import { Work } from '../maths/work/work';
import { calculationIn, given, labelOf, roughly, upTo, type Given, type Scene } from './scene';
import { MARGIN, Sheet, WIDTH } from './sheet';

const KIND = 'hundred-square';
const SIDE = 120;
const CELL = SIDE / 10;
const MOST_NUMBERED = 200;

export function hundredSquare(scene: Scene): Picture | null {
  const { task, right, wrong } = scene;
  const { goal } = task;
  if (goal.kind === 'problem' && goal.method === 'which-holds')
    return numbered(goal.input.choices, scene);
  if (goal.kind === 'problem' && goal.method === 'who-is-right') return numbered(goal.input, scene);
  if (![right, wrong].every(({ value }) => value >= 0 && value <= 1)) return null;
  if (right.value === wrong.value) return null;

  const sheet = new Sheet();
  shade(sheet, WIDTH / 2 - SIDE - 14, right, labelOf(right), 'right');
  shade(sheet, WIDTH / 2 + 14, wrong, labelOf(wrong), 'wrong');
  const expr = calculationIn(task);
  const asked = expr ? given(expr).text : right.text;
  const says = `A whole is 100 small squares. ${asked} covers ${roughly(right.value * 100)} of them, but ${wrong.text} covers ${roughly(wrong.value * 100)}.`;
  return sheet.finish(KIND, says);
}

/** Fills whole columns, and then part of the next. */
function shade(
  sheet: Sheet,
  left: number,
  { text, value }: Given,
  label: string,
  tone: Tone,
): void {
  const columns = Math.floor(value * 10 + 1e-9);
  const [edge, depth] = [left + columns * CELL, Math.max(value * 10 - columns, 0) * SIDE];
  const part: Spot[] =
    depth > 1e-6
      ? [
          [edge + CELL, 0],
          [edge + CELL, depth],
          [edge, depth],
        ]
      : [[edge, 0]];
  sheet.box([left, 0], SIDE, SIDE, 'faint');
  const rest: Spot[] =
    columns > 0
      ? [
          [edge, SIDE],
          [left, SIDE],
        ]
      : [];
  sheet.region([[left, 0], ...part, ...rest], tone, { of: text, by: 'area' });
  sheet.rule([left, 0], SIDE, SIDE, CELL, CELL);
  sheet.label([left + SIDE / 2, -12], label, tone);
}

/** A family of claims that differ in one number. */
interface Family {
  name: string;
  numberIn(claim: Claim): number;
  about(n: bigint): Claim;
}

function familyOf([first, second]: Claim[]): Family | null {
  if (first?.kind === 'has-property' && !first.isDenied) {
    return {
      name: describeProperty(first.property),
      numberIn: (claim) => (claim.kind === first.kind ? Number(claim.n) : NaN),
      about: (n) => ({ ...first, n }),
    };
  }
  if (first?.kind !== 'divides' || second?.kind !== 'divides') return null;
  return {
    name: `a factor of ${first.of.map(print).join(' and ')}`,
    numberIn: (claim) => (claim.kind === first.kind ? approximate(claim.factor) : NaN),
    about: (n) => ({ ...first, factor: whole(n) }),
  };
}

/** The counting numbers, with those that have a property shaded. */
function numbered(named: NamedClaim[], { right, wrong }: Scene): Picture | null {
  const claims = named.map(({ claim }) => claim);
  const family = familyOf(claims);
  if (!family) return null;
  const asked = claims.map((claim) => family.numberIn(claim));
  if (!asked.every((n) => Number.isInteger(n) && n >= 1 && n <= MOST_NUMBERED)) return null;
  const holds = (n: number) => testClaim(family.about(BigInt(n)), new Work());
  // Claims about different properties cannot share one shading.
  if (claims.some((claim, at) => testClaim(claim, new Work()) !== holds(asked[at] ?? 1)))
    return null;

  const sheet = new Sheet();
  const [width, height] = [(WIDTH - 2 * MARGIN) / 10, 20];
  for (const index of upTo(Math.max(Math.ceil(Math.max(...asked) / 10), 3) * 10)) {
    const n = index + 1;
    const [x, y] = [MARGIN + (index % 10) * width, Math.floor(index / 10) * height];
    const [isAsked, isShaded] = [asked.includes(n), holds(n)];
    let tone: Tone = isShaded ? 'given' : 'faint';
    if (isAsked) tone = isShaded ? 'right' : 'wrong';
    if (tone !== 'faint') sheet.box([x + 1, y + 1], width - 2, height - 2, tone);
    sheet.text([x + width / 2, y + height / 2], String(n), tone === 'faint' ? tone : 'plain');
  }
  sheet.footer(right, wrong);
  const verdicts = asked.map((n) => `${n} is${holds(n) ? '' : ' not'}`).join(', ');
  return sheet.finish(KIND, `Each number in a solid box is ${family.name}. ${verdicts}.`);
}
