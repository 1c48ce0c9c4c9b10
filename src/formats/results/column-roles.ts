// What each column is, in terms that a teacher can change.
import type { ColumnPlan, Slot, WhoColumns } from './column-plan';
import { questionIn, type Header } from './headings';

/** The layout of a table that was read only so that the teacher can say what its columns are. */
export const UNKNOWN_LAYOUT = 'Table';

export const WHO_ROLES = ['name', 'firstName', 'lastName', 'email', 'id'] as const;
export const COLUMN_ROLES = [...WHO_ROLES, 'answer', 'question', 'key', 'other'] as const;

export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** The teacher's word on some of the columns, by their place from 0. */
export type ChosenRoles = Record<number, ColumnRole>;

export interface ColumnUse {
  heading: string;
  /** The first thing under the heading. */
  example: string;
  role: ColumnRole;
}

export function usesIn({ who, slots }: ColumnPlan, header: Header, below: string[][]): ColumnUse[] {
  const roles = new Map<number | undefined, ColumnRole>();
  for (const role of WHO_ROLES) roles.set(who[role], role);
  for (const { question, key, answer } of slots) {
    roles.set(question, 'question').set(key, 'key').set(answer, 'answer');
  }
  return header.cells.map((heading, column) => ({
    heading,
    example: below.find((row) => row[column])?.[column] ?? '',
    role: roles.get(column) ?? 'other',
  }));
}

export function withRoles(plan: ColumnPlan, header: Header, chosen: ChosenRoles): ColumnPlan {
  const choices = Object.entries(chosen).map(([column, role]) => ({
    column: Number(column),
    role,
  }));
  if (choices.length === 0) return plan;
  const having = (wanted: ColumnRole) =>
    choices.filter(({ role }) => role === wanted).map(({ column }) => column);
  const unlessChosen = (column?: number) =>
    column !== undefined && column in chosen ? undefined : column;

  const who: WhoColumns = {};
  for (const role of WHO_ROLES) who[role] = having(role)[0] ?? unlessChosen(plan.who[role]);

  const kept = plan.slots
    .filter(({ answer }) => (chosen[answer] ?? 'answer') === 'answer')
    .map((slot) => ({
      ...slot,
      question: unlessChosen(slot.question),
      key: unlessChosen(slot.key),
    }));
  const added = having('answer')
    .filter((column) => !kept.some(({ answer }) => answer === column))
    .map((answer): Slot => {
      const label = header.at(answer) || `Column ${answer + 1}`;
      return plan.isLong
        ? { ...plan.slots[0], label: '', answer }
        : { answer, label, text: questionIn(header.at(answer)) };
    });
  const slots: Slot[] =
    plan.isLong && added[0] ? [added[0]] : [...kept, ...added].sort((a, b) => a.answer - b.answer);

  // A question comes before its answer, and a key after it.
  for (const column of having('question')) {
    const slot = slots.find(({ answer }) => answer > column) ?? slots.at(-1);
    if (slot) slot.question = column;
  }
  for (const column of having('key')) {
    const slot = slots.findLast(({ answer }) => answer < column) ?? slots[0];
    if (slot) slot.key = column;
  }

  // With one column of questions and one of answers, each row is one answer.
  const isLong = slots.length === 1 && slots[0]?.question !== undefined && !plan.listsOptions;
  return { ...plan, who, slots, isLong: isLong || undefined, notes: [] };
}
