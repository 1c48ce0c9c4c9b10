import * as v from 'valibot';
import { attemptSchema } from './fields';

const { question: maths, correct: optionalMaths } = attemptSchema.entries;

/** A log holds what was typed, and JSON writers often turn `-3` into a number. */
const typed = v.pipe(v.union([v.string(), v.number()], 'must be text.'), v.transform(String));

export const loggedStepSchema = v.object({
  before: maths,
  after: maths,
  action: optionalMaths,
  input: v.pipe(
    v.nullish(typed),
    v.transform((value) => value ?? undefined),
  ),
});

export const workingSchema = v.object({
  lines: v.array(maths, 'must be a list of texts.'),
  question: optionalMaths,
  actions: v.pipe(
    v.nullish(v.array(optionalMaths, 'must be a list of texts.')),
    v.transform((value) => value ?? undefined),
  ),
});
