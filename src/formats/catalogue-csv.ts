import type { BeliefRecord } from '../domain/belief-record';
import { InputError } from '../domain/input-error';
import { readTable, tableText, type Layout, type Row } from './read-table';

type Field = 'id' | 'belief' | 'topic' | 'feedback';

const ID = ['MisconceptionId', 'id', 'code'];
const BELIEF = ['belief', 'MisconceptionName', 'misconception', 'description', 'name', 'text'];
const EXTRAS = { topic: ['topic', 'SubjectName', 'strand'], feedback: ['feedback', 'advice'] };

const WITH_IDS: Layout<Field> = { required: { id: ID, belief: BELIEF }, optional: EXTRAS };
const WITHOUT_IDS: Layout<Field> = { required: { belief: BELIEF }, optional: EXTRAS };

/** Reads a school's own catalogue, or Eedi's. With no id column, a belief is its own id. */
export function readCatalogueCsv(bytes: Uint8Array): BeliefRecord[] {
  const text = tableText(bytes);
  const rows = readTable(text, WITH_IDS) ?? readTable(text, WITHOUT_IDS);
  if (!rows) {
    throw new InputError(
      'No header was found. A catalogue needs the columns "id" and "belief", ' +
        'or "MisconceptionId" and "MisconceptionName".',
    );
  }
  if (rows.length === 0) throw new InputError('The catalogue has a header but no misconceptions.');

  const records = new Map<string, BeliefRecord>();
  for (const row of rows) {
    const record = toRecord(row);
    const earlier = records.get(record.id);
    if (earlier && earlier.belief !== record.belief) {
      throw new InputError(`Row ${row.number} gives the id "${record.id}" to a second belief.`);
    }
    records.set(record.id, earlier ?? record);
  }
  return [...records.values()];
}

function toRecord({ number, cells }: Row<Field>): BeliefRecord {
  const { belief, id = belief, topic, feedback } = cells;
  if (belief === '') throw new InputError(`Row ${number} has no belief.`);
  if (id === '') throw new InputError(`Row ${number} has no id.`);
  return { id, belief, ...(topic && { topic }), ...(feedback && { feedback }) };
}
