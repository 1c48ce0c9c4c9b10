import * as v from 'valibot';
import { InputError } from '../domain/input-error';
import type { StudentProgram } from '../domain/mining';
import { decodeText } from './decode-text';

/** An exercise with a correct solution. */
export interface Problem extends StudentProgram {
  id: string;
}

/** A belief to inject. One with no `id` has no rule, and needs a model. */
export interface WantedBelief {
  belief: string;
  id?: string;
  /** Its number in McMiner's bank. */
  mcminer?: number;
}

const text = v.optional(v.string());
const id = v.optional(v.union([v.string(), v.number()]));

const problemSchema = v.union([
  v.object({ id, code: v.string(), problem: text, tests: text }),
  v.pipe(
    v.object({ id, solutions: v.looseTuple([v.string()]), description: text, unit_tests: text }),
    v.transform((row) => ({
      id: row.id,
      code: row.solutions[0],
      problem: row.description,
      tests: row.unit_tests,
    })),
  ),
]);
const bankSchema = v.array(v.object({ id: v.number(), description: v.string() }));

/** One JSON array, one object of rows, or JSON Lines. */
export function readRows(source: string): unknown[] {
  try {
    const whole: unknown = JSON.parse(source);
    if (Array.isArray(whole)) return whole;
    const values = Object.values(whole as object);
    return values.length > 0 && values.every((value) => typeof value === 'object')
      ? values
      : [whole];
  } catch {
    return source.split('\n').flatMap((line, index) => {
      try {
        return line.trim() ? [JSON.parse(line) as unknown] : [];
      } catch {
        throw new InputError(`Line ${index + 1} is not JSON.`);
      }
    });
  }
}

/** Rows of `code, problem?, tests?`, or McMiner's problems_processed.json. */
export function readProblems(bytes: Uint8Array): Problem[] {
  const rows = readRows(decodeText(bytes));
  if (rows.length === 0) throw new InputError('It holds no problems.');
  return rows.map((row, index) => {
    const problem = v.safeParse(problemSchema, row);
    if (!problem.success)
      throw new InputError(`Problem ${index + 1} needs "code", a correct solution as text.`);
    return { ...problem.output, id: String(problem.output.id ?? index + 1) };
  });
}

/** A line for each id or sentence, or McMiner's misconception_bank.json. */
export function readBeliefs(source: string): WantedBelief[] {
  if (source.trimStart().startsWith('[')) {
    const bank = v.safeParse(bankSchema, readRows(source));
    if (!bank.success)
      throw new InputError('Each misconception needs an "id" and a "description".');
    return bank.output.map((row) => ({ belief: row.description, mcminer: row.id }));
  }
  return source.split('\n').flatMap((line) => (line.trim() ? [{ belief: line.trim() }] : []));
}
