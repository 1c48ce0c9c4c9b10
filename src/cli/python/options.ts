import { Option } from 'commander';
import * as v from 'valibot';

export function modeOption(): Option {
  return new Option('--mode <mode>', 'single: a plain vote; multi: weigh the programs together')
    .choices(['single', 'multi'])
    .default('multi');
}

export const text = v.string(({ received }) => `must be text, not ${received}.`);
const optionalText = v.optional(
  v.pipe(
    v.nullable(text),
    v.transform((value) => value ?? undefined),
  ),
);

export const programFields = { code: text, problem: optionalText, tests: optionalText };

/** A number, or a list of lines, is as good as text. */
const scalar = v.pipe(v.union([v.string(), v.number()]), v.transform(String));
const lines = v.union(
  [
    scalar,
    v.pipe(
      v.array(scalar),
      v.transform((each) => each.map((line) => `${line}\n`).join('')),
    ),
  ],
  'must be text, or a list of lines.',
);
const oneCase = v.object(
  {
    input: v.nullish(lines, ''),
    output: v.pipe(
      v.nullish(lines),
      v.transform((value) => value ?? undefined),
    ),
  },
  'must be an object with "input" and "output".',
);

export const testingFields = {
  cases: v.nullish(v.array(oneCase, 'must be a list of cases.'), []),
  solution: optionalText,
  exact: v.nullish(v.boolean('must be true or false.'), false),
};
