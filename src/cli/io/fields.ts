import * as v from 'valibot';

// Each message follows the field's name.

const text = v.string(({ input, received }) =>
  typeof input === 'number'
    ? `must be text, in quotes ("${received}"): a JSON number loses its written form, as 3.60 does.`
    : `must be text, not ${received}.`,
);

// `"\frac"` and `"\times"` are valid JSON, for a form feed and a tab followed by letters.
const SWALLOWED_BACKSLASH = /\frac|\times|\text|\right|[\b]/;

const maths = v.pipe(
  text,
  v.check(
    (value) => !SWALLOWED_BACKSLASH.test(value),
    'holds LaTeX with a single backslash. In JSON, write each backslash twice.',
  ),
);

/** Exports write null for an empty cell, so it counts as left out. */
function optional<Output>(schema: v.GenericSchema<unknown, Output>) {
  return v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => value ?? undefined),
    ),
  );
}

export const attemptSchema = v.object({
  question: maths,
  answer: maths,
  correct: optional(maths),
  method: optional(maths),
  options: optional(v.array(maths, 'must be a list of texts.')),
  topic: optional(text),
});
