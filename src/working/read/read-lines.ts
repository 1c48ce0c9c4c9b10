import type { ReadingSettings } from '../../domain/attempt';
import { LimitError } from '../../domain/input-error';
import type { Working } from '../../domain/working';
import { checkLength } from '../../maths/limits';
import type { ReadingContext } from '../../maths/read/reading-context';
import type { SideMove } from '../../methods/algebra-errors/both-sides';
import { applyMove } from '../../methods/algebra-errors/infer-move';
import { splitStep } from '../../methods/algebra-errors/step-text';
import { twoSides } from '../solve/two-sides';
import { numbersItsEquations, withoutMargins } from './margins';
import { moveInNote, readOperand, splitNote } from './notes';
import { readClauses } from './read-clauses';
import { splitLine, type Stretch } from './split-line';
import { upshotOf, type Clause, type ReadLine, type Side } from './statement';
import { tidy } from './tidy';
import { lettersUsed, withRootsUnnumbered } from './vocabulary';

/** Each sign starts a step, and a step with a root in it is searched along the whole number line. */
const MOST_SIGNS = 30;

const CONGRUENCE = /(?:\b|\\p)mod(?:ulo)?[\s{]*\d/i;

const TUTOR_MOVES = new Map<string | undefined, SideMove['operator']>([
  ['ADD_SIDE', '+'],
  ['SUB_SIDE', '-'],
  ['MUL_SIDE', '×'],
  ['DIV_SIDE', '÷'],
]);

export function readLines({ lines, actions = [] }: Working, settings: ReadingSettings): ReadLine[] {
  for (const text of [...lines, ...actions]) checkLength(text ?? '');
  lines.forEach(checkSigns);
  const cut = cutLines(lines);
  const letters = lettersUsed(cut.flatMap(({ stretches }) => stretches.map(({ text }) => text)));
  const context: ReadingContext = { ...settings, ...(letters.size > 0 && { letters }) };

  const read: ReadLine[] = [];
  for (const [index, { stretches, notes, startsAPart }] of cut.entries()) {
    const [action, above, typed] = [actions[index - 1] ?? '', read.at(-1), lines[index] ?? ''];
    const parts = stretches.map((stretch) => readClauses(stretch, letters, settings));
    const logged = above && asTutorMeant(above, typed, action, context);
    const clauses = logged ? [logged] : parts.flatMap((part) => part.clauses);

    const remarks = [...parts.flatMap((part) => part.remarks), ...notes].filter(Boolean);
    const note = clauses.length === 0 && remarks.length > 1 ? typed.trim() : remarks.join(', ');
    const hints = [action, ...notes, above?.note ?? ''];
    const isRough = stretches.some(({ text }) => text.includes('≈'));
    read.push({
      text: clauses.length > 0 ? typed.trim() : '',
      note,
      clauses,
      move: hints.map((one) => moveInNote(one, context)).find(Boolean) ?? null,
      said: [action, note, isRough ? 'approximately' : ''].join(' ').trim(),
      startsAPart,
    });
  }
  return read;
}

/** Each line as its steps, without what is written beside them. */
function cutLines(typed: string[]) {
  const hasR = (typed.join(' ').match(/(?<![a-z\\])r(?![a-z])/g)?.length ?? 0) > 1;
  const lines = withRootsUnnumbered(typed.map((line) => tidy(line, hasR)));
  const hasTags = numbersItsEquations(lines);
  const last = lines.findLastIndex((line) => line !== '');

  return lines.map((line, index) => {
    // Under an equation, and with more to come, "-4" is a move and not an answer.
    const isUnderEquation = /.[=<>≤≥]/.test(lines[index - 1] ?? '');
    if (index < last && isUnderEquation && /^[-+]\s?\d\S*$/.test(line)) {
      return { stretches: [], notes: [line], startsAPart: false };
    }
    // Without its "(mod 3)", a true congruence would be a false equation.
    if (CONGRUENCE.test(typed[index] ?? ''))
      return { stretches: [], notes: [line], startsAPart: false };
    const { text, references, startsAPart } = withoutMargins(line, hasTags);
    const noted = splitLine(text).map((stretch, _, all) => {
      // "This gives 3x = 15"
      const { maths, note } = splitNote(stretch.text);
      const isOneWord = (all.length > 1 || note !== '') && /^[a-z]{3,}$|^(?:we|it|i)$/i.test(maths);
      return isOneWord ? { stretch, maths: '', note: stretch.text } : { stretch, maths, note };
    });
    const stretches = noted
      .filter(({ maths }) => maths !== '')
      .map(({ stretch, maths }): Stretch => ({ ...stretch, text: maths }));
    const notes = [...noted.map(({ note }) => note), ...references];
    return { stretches, notes, startsAPart };
  });
}

function checkSigns(line: string): void {
  if ((line.match(/=(?!>)|≈|\\approx/g)?.length ?? 0) <= MOST_SIGNS) return;
  throw new LimitError(
    `A line may have up to ${MOST_SIGNS} equals signs. Split it into more lines.`,
  );
}

/** A tutor logs "both sides times 2" as `x+3*2=5*2`, without the brackets. */
function asTutorMeant(
  above: ReadLine,
  after: string,
  action: string,
  context: ReadingContext,
): Clause | null {
  const operator = TUTOR_MOVES.get(action);
  const appended = operator && splitStep({ before: above.text, after }).appended;
  const operand = appended ? readOperand(appended.slice(1), context) : null;
  const reading = above.clauses.at(-1)?.readings[0];
  const old = reading && twoSides(upshotOf(reading));
  if (!operator || !operand || old?.sign !== '=') return null;

  const sides = [old.left, old.right].map((side): Side => {
    const value = applyMove(side, { operator, operand });
    return { value, written: value };
  }) as [Side, Side];
  const readings = [{ kind: 'chain' as const, sides }];
  return { joiner: '', label: '', readings, continues: false, isLoose: false };
}
