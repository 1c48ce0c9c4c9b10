// What a department knows that the catalogue does not. It holds no pupil's data.
import * as v from 'valibot';
import { fingerprint } from '../quiz/fingerprint';
import { StoredPicture } from '../quiz/stored-question';

export const LONGEST_TEXT = 2000;

const text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));
const filled = v.pipe(text, v.trim(), v.nonEmpty());
const number = v.pipe(v.number(), v.finite());

/** A question with named numbers, such as `{price}`, and two formulas in them. */
const Pattern = v.object({
  question: filled,
  numbers: v.array(v.object({ name: filled, from: number, to: number, step: number })),
  right: filled,
  wrong: filled,
});

const OwnBelief = v.object({
  kind: v.literal('belief'),
  id: filled,
  subject: v.picklist(['maths', 'python']),
  topic: text,
  belief: filled,
  feedback: text,
  teacherNote: text,
  pattern: v.optional(Pattern),
  /** For Python: the searched repairs that show it, each in the search's own words. */
  repairs: v.optional(v.array(filled)),
});

/** A teacher's addition to the built-in belief with this id. */
const Note = v.object({ kind: v.literal('note'), id: filled, note: filled });

/** A wrong answer, and the belief that a teacher says is behind it. */
const Tag = v.object({
  answer: filled,
  belief: v.object({ id: filled, belief: filled }),
  note: v.optional(text),
});

const BankQuestion = v.object({
  kind: v.literal('question'),
  id: filled,
  question: filled,
  correct: v.optional(text),
  method: v.optional(text),
  note: v.optional(text),
  picture: v.optional(StoredPicture),
  tags: v.array(Tag),
});

export const Item = v.variant('kind', [OwnBelief, Note, BankQuestion]);

export type Pattern = v.InferOutput<typeof Pattern>;
export type OwnBelief = v.InferOutput<typeof OwnBelief>;
export type Note = v.InferOutput<typeof Note>;
export type Tag = v.InferOutput<typeof Tag>;
export type BankQuestion = v.InferOutput<typeof BankQuestion>;
export type Item = v.InferOutput<typeof Item>;

/** Two teachers who write the same words get the same id, and the words stay out of addresses. */
export function idFor(kind: 'own' | 'bank', words: string): string {
  return `${kind}-${fingerprint(words.trim().toLowerCase()).toString(36)}`;
}

export function beliefInWords(belief: string, subject: OwnBelief['subject'] = 'maths'): OwnBelief {
  const id = idFor('own', belief);
  return { kind: 'belief', id, subject, topic: '', belief, feedback: '', teacherNote: '' };
}
