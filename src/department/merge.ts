// Another teacher's file, taken in beside what is here.
import type { BankRow } from '../formats/department/department-file';
import {
  beliefInWords,
  idFor,
  type BankQuestion,
  type Item,
  type Tag,
} from '../formats/department/department';
import { InputError } from '../domain/input-error';
import type { CatalogueEntry } from '../domain/catalogue-entry';
import { diagnose } from '../explain/diagnose';
import { sameText } from '../maths/answers/kinds/word';
import { isSameAnswer } from './diagnose-known';
import type { Knowledge } from './knowledge';
import { wordingKey } from './wording-key';

/** Something that both have, and differ on. What is here stays, unless `theirs` is saved. */
export interface Conflict {
  about: string;
  differences: { field: string; here: string; there: string }[];
  theirs: Item;
}

export interface Merged {
  /** What to save: each item that is new, or that the file adds to. */
  changed: Item[];
  conflicts: Conflict[];
}

const FIELDS: Record<string, string> = {
  belief: 'The belief',
  topic: 'Topic',
  feedback: 'Feedback',
  teacherNote: 'Teaching note',
  pattern: 'Question pattern',
  note: 'Note',
  correct: 'Right answer',
  method: 'Method',
  picture: 'Picture',
};

export function merged(here: Knowledge, incoming: Item[], nameOf: (id: string) => string): Merged {
  const result: Merged = { changed: [], conflicts: [] };
  for (const theirs of incoming) {
    const ours =
      (theirs.kind === 'question' && here.inBank(theirs.question)) ||
      here.items.find(({ kind, id }) => kind === theirs.kind && id === theirs.id);
    if (!ours) {
      result.changed.push(theirs);
      continue;
    }
    const differences = differencesBetween(ours, theirs);
    // With another answer it may be another diagram, so neither lends the other anything.
    const areApart = differences.some(({ field }) => field === FIELDS.correct);
    const keepingOurs = areApart ? ours : joined(ours, theirs);
    if (JSON.stringify(keepingOurs) !== JSON.stringify(ours)) result.changed.push(keepingOurs);
    if (differences.length === 0) continue;
    const about = ours.kind === 'question' ? ours.question : nameOf(ours.id);
    const takingTheirs = areApart ? theirs : joined(theirs, ours);
    result.conflicts.push({ about, differences, theirs: { ...takingTheirs, id: ours.id } });
  }
  return result;
}

type Fields = Partial<Record<string, unknown>>;

/** `first`, with whatever it lacks that `second` has. */
function joined<Any extends Item>(first: Any, second: Any): Any {
  const lacking = Object.keys(FIELDS).filter(
    (field) => !(first as Fields)[field] && (second as Fields)[field],
  );
  const filled = Object.fromEntries(lacking.map((field) => [field, (second as Fields)[field]]));
  if (first.kind === 'belief' && second.kind === 'belief' && second.repairs) {
    const repairs = [...new Set([...(first.repairs ?? []), ...second.repairs])];
    return { ...first, ...filled, repairs };
  }
  if (first.kind !== 'question' || second.kind !== 'question') return { ...first, ...filled };
  const more = second.tags.filter(({ answer }) => !tagFor(first, answer));
  return { ...first, ...filled, tags: [...first.tags, ...more] };
}

export function tagFor({ tags }: BankQuestion, answer: string): Tag | undefined {
  return tags.find((tag) => isSameAnswer(answer, tag.answer));
}

function differencesBetween(ours: Item, theirs: Item): Conflict['differences'] {
  const fields = Object.entries(FIELDS).flatMap(([name, field]) => {
    const [a, b] = [(ours as Fields)[name], (theirs as Fields)[name]];
    if (!a || !b || JSON.stringify(a) === JSON.stringify(b)) return [];
    if (name === 'correct' && isSameAnswer(String(a), String(b))) return [];
    return { field, here: shown(a), there: shown(b) };
  });
  if (ours.kind !== 'question' || theirs.kind !== 'question') return fields;
  const tags = theirs.tags.flatMap(({ answer, belief }) => {
    const own = tagFor(ours, answer)?.belief;
    if (!own || own.id === belief.id) return [];
    return { field: `The answer ${answer}`, here: own.belief, there: belief.belief };
  });
  return [...fields, ...tags];
}

function shown(value: unknown): string {
  if (typeof value === 'string') return value;
  const { question, right, wrong, description, numbers = [] } = value as Record<string, never>;
  const ranges = numbers.map(({ name, from, to }) => `${name} ${from} to ${to}`);
  return question ? [question, right, wrong, ...ranges].join('; ') : String(description);
}

/**
 * A table's rows as questions and beliefs. A misconception is a known id or statement, or else a
 * new belief in the teacher's words.
 * @throws InputError naming the first row that cannot be used.
 */
export function itemsFromRows(rows: BankRow[], known: CatalogueEntry[]): Item[] {
  const items = new Map<string, Item>();
  const plain = (text: string) => text.toLowerCase().replace(/\.$/, '');
  const named = new Map(
    known.flatMap((one) => [one.id, one.belief].map((key) => [plain(key), one])),
  );

  for (const row of rows) {
    const id = idFor('bank', wordingKey(row.question));
    const earlier = items.get(id) as BankQuestion | undefined;
    const question = earlier ?? { kind: 'question', id, question: row.question, tags: [] };
    items.set(id, question);
    fillIn(question, row);
    if (!row.answer) {
      question.note ||= row.note || undefined;
      continue;
    }
    // An answer that is known to be wrong, with no cause given, adds nothing.
    const words = row.misconception || row.note;
    if (!words) continue;
    let belief: Tag['belief'] | undefined = named.get(plain(words));
    if (!belief) {
      const own = { ...beliefInWords(words), teacherNote: row.misconception ? row.note : '' };
      if (!items.has(own.id)) items.set(own.id, own);
      belief = own;
    }
    const tag = { answer: row.answer, belief: { id: belief.id, belief: belief.belief } };
    question.tags.push({ ...tag, ...(row.note && { note: row.note }) });
  }
  return [...items.values()];
}

function fillIn(question: BankQuestion, row: BankRow): void {
  for (const field of ['correct', 'method'] as const) {
    const [before, now] = [question[field], row[field]];
    if (before && now && !sameText(before, now) && !isSameAnswer(before, now)) {
      const what = FIELDS[field]?.toLowerCase();
      throw new InputError(`Row ${row.number} gives a second ${what} for its question: ${now}.`);
    }
    if (now) question[field] ||= now;
  }
  try {
    if (row.method) diagnose({ question: row.question, method: row.method, answer: '' });
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`Row ${row.number}: ${error.message}`)
      : error;
  }
}
