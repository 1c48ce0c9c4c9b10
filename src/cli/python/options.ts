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
