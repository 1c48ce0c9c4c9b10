import type { ColumnPlan, Slot } from './column-plan';
import { questionIn } from './headings';
import type { SetQuestion } from './results';
import { splitOptions } from './split-options';

/** A cell of one row, by its column. Empty where the layout has no such column. */
export type Cells = (column: number | undefined) => string;

export interface Asked {
  slot: Slot;
  /** From 0, within the slot. */
  part: number;
  question: SetQuestion;
  answer: string;
}

const A_BLANK = /_{3,}|\{[^{}]*;[^{}]*\}/;

/** How many answers the slot holds. A pupil who leaves it empty does not show that. */
export function countParts(slot: Slot, { partsIn }: ColumnPlan, rows: string[][]): number {
  if (!partsIn) return 1;
  const partsAt = (row: string[], column = -1) => partsIn(row[column]?.trim() ?? '')?.length ?? 1;
  return rows.reduce(
    (most, row) => Math.max(most, partsAt(row, slot.answer), partsAt(row, slot.key)),
    1,
  );
}

export function askedIn(cells: Cells, slot: Slot, plan: ColumnPlan, parts: number): Asked[] {
  const [answers = [], keys = []] = [slot.answer, slot.key].map((column) => {
    const cell = cells(column);
    return plan.partsIn?.(cell) ?? [plan.readAnswer?.(cell) ?? cell];
  });
  // A question drawn at random may have fewer parts than another pupil's.
  const count = keys[0] ? Math.max(keys.length, answers.length) : parts;
  return Array.from({ length: count }, (_, part) => {
    const answer = answers[part] ?? '';
    const whole = questionOf(cells, slot, plan, { answer, key: keys[part] ?? '' });
    return { slot, part, answer, question: count > 1 ? partOf(whole, part, count) : whole };
  });
}

/** Each blank ends one part, if there is a blank for each. */
function partOf(whole: SetQuestion, part: number, count: number): SetQuestion {
  const pieces = whole.question.split(A_BLANK).map((piece) => piece.trim());
  const isApart = pieces.length === count + 1 && !/[\p{L}\p{N}]/u.test(pieces.at(-1) ?? '');
  const own = isApart && pieces.slice(0, count).every((piece) => /\d/.test(piece)) && pieces[part];
  return {
    ...whole,
    label: `${whole.label}, part ${part + 1}`,
    question: own || (whole.question && `${whole.question} (part ${part + 1} of ${count})`),
  };
}

function questionOf(
  cells: Cells,
  slot: Slot,
  plan: ColumnPlan,
  { answer, key }: { answer: string; key: string },
): SetQuestion {
  const cell = cells(slot.question);
  const listed = plan.listsOptions ? splitOptions(cell, key || answer) : null;
  const options = listed?.options ?? (slot.options ?? []).map(cells).filter(Boolean);
  const [correct, ...alsoCorrect] = keysIn(key, options);
  const topic = cells(slot.topic);
  return {
    label: (plan.isLong ? '' : slot.label) || cells(slot.questionLabel) || cell,
    question: listed?.stem ?? (cell ? questionIn(cell) : (slot.text ?? '')),
    ...(correct && { correct }),
    ...(alsoCorrect.length > 0 && { alsoCorrect }),
    // Sorted, since each pupil may have seen them in another order.
    ...(options.length > 1 && { options: options.toSorted() }),
    ...(topic && { topic }),
  };
}

/** Kahoot joins several right options with commas. */
function keysIn(key: string, options: string[]): string[] {
  const parts = key.split(/, ?/);
  return !options.includes(key) && parts.every((part) => options.includes(part)) ? parts : [key];
}
