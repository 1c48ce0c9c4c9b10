import type { Picture, Spot } from '../domain/picture';
import { isExpr, type Expr, type Relation } from '../maths/notation/tree';
import { lettersIn } from '../maths/notation/walk';
import { print } from '../maths/print/print';
import { approximate } from '../maths/value/approximate';
import { labelOf, roughly, type Answer, type Scene } from './scene';
import { Sheet, towards, WIDTH } from './sheet';

const TILT = 9;
const ARM = 76;
/** Numbers to try for the letters. The first that tips the balance is used. */
const TRIES = [
  [3, 5, 4],
  [2, 3, 5],
  [10, 4, 7],
  [4, 9, 2],
];

interface Pan {
  text: string;
  weight: number;
}

export function balance(scene: Scene): Picture | null {
  const { goal } = scene.task;
  if (goal.kind === 'solve') return equation(goal.relation, scene);
  return 'bindings' in goal && goal.bindings.size === 0 ? identity(goal.expr, scene) : null;
}

function equation({ sides, signs }: Relation, { right, wrong }: Scene): Picture | null {
  if (signs.join() !== '=') return null;
  const pansFor = ({ value }: Answer) =>
    sides.map((side) => ({ text: print(side), weight: approximate(side, () => value) }));
  const [level, tipped] = [pansFor(right), pansFor(wrong)];
  if (!isLevel(level) || !isTipped(tipped)) return null;
  const sheet = new Sheet();
  draw(sheet, labelOf(wrong), 'wrong', tipped);
  draw(sheet, labelOf(right), 'right', level);
  return sheet.finish(
    'balance',
    `With ${wrong.text}, the two sides come to ${weights(tipped)}, so they do not balance. With ${right.text}, they do.`,
  );
}

/** A right answer has the same value as the question, whatever its letters stand for. */
function identity(expr: Expr, { right, wrong }: Scene): Picture | null {
  const letters = [...lettersIn(expr)];
  for (const values of letters.length > 0 ? TRIES : []) {
    const valueOf = (letter: string) => values[letters.indexOf(letter)] ?? NaN;
    const pansFor = ({ line, text }: Answer): Pan[] => [
      { text: print(expr), weight: approximate(expr, valueOf) },
      { text, weight: isExpr(line) ? approximate(line, valueOf) : NaN },
    ];
    const [level, tipped] = [pansFor(right), pansFor(wrong)];
    if (!isLevel(level) || !isTipped(tipped)) continue;
    const tried = letters.map((letter) => `${letter} = ${valueOf(letter)}`).join(' and ');
    const sheet = new Sheet();
    draw(sheet, `✗ When ${tried}`, 'wrong', tipped);
    draw(sheet, `✓ When ${tried}`, 'right', level);
    return sheet.finish(
      'balance',
      `Try ${tried}. The question and ${wrong.text} come to ${weights(tipped)}, so they are not the same. The question and ${right.text} balance.`,
    );
  }
  return null;
}

const weights = (pans: Pan[]) => pans.map(({ weight }) => roughly(tidy(weight))).join(' and ');
const tidy = (weight: number) => Number(weight.toFixed(9));
const lean = ([left, right]: Pan[]) => tidy((left?.weight ?? NaN) - (right?.weight ?? NaN));
const isLevel = (pans: Pan[]) => lean(pans) === 0;
const isTipped = (pans: Pan[]) => Number.isFinite(lean(pans)) && !isLevel(pans);

function draw(sheet: Sheet, title: string, tone: Answer['tone'], pans: Pan[]): void {
  const top = sheet.bottom + 22;
  const [x, y] = [WIDTH / 2, top + 72];
  const tilt = Math.sign(lean(pans)) * TILT;
  const ends: Spot[] = [towards([x, y], 180 + tilt, ARM), towards([x, y], tilt, ARM)];
  sheet.text([x, top], title, tone);
  sheet.line(ends);
  sheet.region(
    [
      [x, y],
      [x + 12, y + 20],
      [x - 12, y + 20],
    ],
    'plain',
  );
  ends.forEach(([across, down], side) => {
    const { text = '', weight = NaN } = pans[side] ?? {};
    const shown = roughly(tidy(weight));
    sheet.line([
      [across, down],
      [across, down - 6],
    ]);
    sheet.box([across - 42, down - 28], 84, 22, tone, { of: shown, by: 'weight' });
    sheet.text([across, down - 17], shown);
    sheet.label([across, down - 39], text, 'plain', -14);
  });
}
