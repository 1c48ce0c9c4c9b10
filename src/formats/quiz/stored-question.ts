// Apart from the quiz's types, which the library publishes and so can name no other package.
import * as v from 'valibot';
import type { TaskRecord } from '../../maths/task/record/write-record';

const LONGEST_PICTURE = 400_000;

export const StoredPicture = v.object({
  data: v.pipe(
    v.string(),
    v.maxLength(LONGEST_PICTURE),
    v.regex(/^data:image\/(?:png|jpeg|webp);base64,[\w+/=]+$/),
  ),
  description: v.string(),
});

const text = v.optional(v.string());

/** Only the outline. What is inside is checked when the task is used. */
export const StoredTask = v.custom<TaskRecord>((value) =>
  v.is(v.object({ version: v.number(), goal: v.object({}) }), value),
);

/** A question as the store holds it, in a quiz or beside a class's answers. */
export const StoredQuestion = v.object({
  stem: v.string(),
  code: text,
  picture: v.optional(StoredPicture),
  target: text,
  task: v.optional(StoredTask),
  typed: v.optional(v.literal(true)),
  options: v.array(
    v.object({
      text: v.string(),
      isCorrect: v.boolean(),
      belief: v.optional(v.object({ id: v.string(), belief: v.string() })),
      tagged: v.optional(v.literal(true)),
      feedback: text,
    }),
  ),
});
