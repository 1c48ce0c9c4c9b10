// A data set as JSON Lines: the header, and then its entries in any order.

import * as v from 'valibot';
import { InputError } from '../../domain/input-error';
import { entrySchema, headerSchema, keyOf, type DataSet, type Entry } from './data-set';

interface Line {
  text: string;
  number: number;
}

const jsonSchema = v.pipe(v.string(), v.parseJson());
const newerSchema = v.pipe(
  jsonSchema,
  v.object({ kind: v.literal('data-set'), version: v.pipe(v.number(), v.gtValue(1)) }),
);

export function toJsonLines(values: unknown[]): string {
  return values.map((value) => `${JSON.stringify(value)}\n`).join('');
}

export function writeDataSet({ header, entries }: DataSet): string {
  return toJsonLines([header, ...entries]);
}

/** Gives the entries in the order of the run, however they were written. */
export function readDataSet(text: string): DataSet {
  const lines = text.split('\n').map((line, place) => ({ text: line, number: place + 1 }));
  // A killed run may have left half a line. Resuming makes that entry again.
  if (lines.length > 1 && !v.safeParse(jsonSchema, lines.at(-1)?.text).success) lines.pop();
  const [first, ...rest] = lines.filter((line) => line.text.trim());
  if (!first) throw new InputError('The data set is empty.');
  if (v.safeParse(newerSchema, first.text).success) {
    throw new InputError('A newer version of Whywrong made this data set. Update to open it.');
  }

  const header = readLine(headerSchema, first);
  const entries = new Map<string, Entry>();
  for (const line of rest) {
    const entry = readLine(entrySchema, line);
    if (entry.index >= header.questions.length) {
      throw new InputError(`Line ${line.number} belongs to no question of this data set.`);
    }
    if (!entries.has(keyOf(entry))) entries.set(keyOf(entry), entry);
  }
  const inOrder = [...entries].sort(([one], [other]) => (one < other ? -1 : 1));
  return { header, entries: inOrder.map(([, entry]) => entry) };
}

function readLine<Value>(schema: v.GenericSchema<unknown, Value>, { text, number }: Line): Value {
  const result = v.safeParse(v.pipe(jsonSchema, schema), text);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const where = v.getDotPath(issue);
  const detail = where ? `"${where}" is missing or wrong` : issue.message;
  throw new InputError(`Line ${number} is not part of a Whywrong data set: ${detail}.`);
}
