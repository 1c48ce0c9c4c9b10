import type { ReadingSettings } from '../../domain/attempt';
import { LimitError } from '../../domain/input-error';
import type { Working } from '../../domain/working';
import { checkLength } from '../../maths/limits';
import { relation } from '../../maths/notation/build';
import type { Line } from '../../maths/notation/tree';
import { lettersIn } from '../../maths/notation/walk';
import { readAnswer } from '../../maths/read/read-answer';
import type { ReadingContext } from '../../maths/read/reading-context';
import type { SideMove } from '../../methods/algebra-errors/both-sides';
import { applyMove } from '../../methods/algebra-errors/infer-move';
import { splitStep } from '../../methods/algebra-errors/step-text';
import { moveInNote, readOperand, splitNote, withoutDoubtfulNote } from './notes';
import { twoSides } from '../solve/two-sides';

export interface ReadLine {
  /** The maths as it was typed. */
  text: string;
  note: string;
  /** Every ordinary reading. There are none for a note, a blank or an unreadable line. */
  readings: Line[];
  /** Why the line cannot be read. */
  reason?: string;
  /** It starts with an equals sign, and so carries on from the line before. */
  continues: boolean;
  /** The move that led here, where a note names it. */
  move: SideMove | null;
  /** Every note that may bear on this line. */
  said: string;
}

/** Each sign starts a step, and a step with a root in it is searched along the whole number line. */
const MOST_SIGNS = 30;

const TUTOR_MOVES = new Map<string | undefined, SideMove['operator']>([
  ['ADD_SIDE', '+'],
  ['SUB_SIDE', '-'],
  ['MUL_SIDE', '×'],
  ['DIV_SIDE', '÷'],
]);

export function readLines({ lines, actions = [] }: Working, settings: ReadingSettings): ReadLine[] {
  const context: ReadingContext = { ...settings };
  const read: ReadLine[] = [];

  for (const [index, typed] of lines.entries()) {
    const [action, above] = [actions[index - 1] ?? '', read.at(-1)];
    for (const text of [typed, action]) checkLength(text);
    checkSigns(typed);
    const hasMore = lines.slice(index + 1).some((later) => later.trim() !== '');
    // Under an equation, and with more to come, "-4" is a move and not an answer.
    const isBareMove =
      hasMore && /^\s*[-+]\s?\d\S*\s*$/.test(typed) && /.[=<>≤≥]/.test(above?.text ?? '');
    const { maths: text, note } = isBareMove ? { maths: '', note: typed.trim() } : splitNote(typed);

    const notes = [action, note, above?.note ?? ''];
    const line: ReadLine = {
      text,
      note,
      ...(text === '' ? { readings: [] } : readingsOf(text, context)),
      continues: /^[=≈]/.test(text),
      move: notes.map((one) => moveInNote(one, context)).find(Boolean) ?? null,
      said: [action, note, text.includes('≈') ? 'rounded' : ''].join(' ').trim(),
    };
    const logged = above && asTutorMeant(above, text, action, context);
    read.push(logged ? { ...line, readings: [logged], reason: undefined } : line);

    const [first] = line.readings;
    if (first && !context.letters && lettersIn(first).size > 0) context.letters = lettersIn(first);
  }
  return read;
}

function checkSigns(line: string): void {
  if ((line.match(/=|≈|\\approx/g)?.length ?? 0) <= MOST_SIGNS) return;
  throw new LimitError(
    `A line may have up to ${MOST_SIGNS} equals signs. Split it into more lines.`,
  );
}

function readingsOf(text: string, context: ReadingContext): Pick<ReadLine, 'readings' | 'reason'> {
  const commasSeparate = context.letters && 'maybe';
  const plain = text.replace(/≈|\\approx/g, '=');
  // In a formula, `at` and `by` are products.
  const isFormula = !context.letters && /^(?:[^a-z]|(?<![a-z])[a-z]{1,2}(?![a-z]))+$/i.test(plain);
  const hasPair = /=.*[a-z]{2}|[a-z]{2}.*=/i.test(plain) && !/\b(?:or|of|is|if)\b/i.test(plain);
  const letters = isFormula && hasPair ? new Set(plain.match(/[a-z]/gi)) : context.letters;
  const read = readAnswer(plain, { ...context, letters, commasSeparate });
  if (read.kind === 'unreadable') return { readings: [], reason: read.reason };
  const bare = withoutDoubtfulNote(text);
  const readings = [
    ...(bare === text ? [] : readingsOf(bare, context).readings),
    ...read.readings.map(({ line }) => line).filter(({ kind }) => kind !== 'ratio'),
  ];
  return readings.length > 0
    ? { readings }
    : { readings, reason: 'I cannot follow working with ratios.' };
}

/** A tutor logs "both sides times 2" as `x+3*2=5*2`, without the brackets. */
function asTutorMeant(above: ReadLine, after: string, action: string, context: ReadingContext) {
  const operator = TUTOR_MOVES.get(action);
  const appended = operator && splitStep({ before: above.text, after }).appended;
  const operand = appended ? readOperand(appended.slice(1), context) : null;
  const sides = above.readings[0] && twoSides(above.readings[0]);
  if (!operator || !operand || !sides) return null;
  const move = { operator, operand };
  return relation(applyMove(sides.left, move), sides.sign, applyMove(sides.right, move));
}
