// What teachers have said that columns are. Headings may name pupils, so only their hashes are kept.
import * as v from 'valibot';
import { fingerprint } from '../formats/quiz/fingerprint';
import { plainHeading } from '../formats/read-table';
import {
  COLUMN_ROLES,
  WHO_ROLES,
  type ChosenRoles,
  type ColumnUse,
} from '../formats/results/column-roles';
import type { Change, Store, StoreReader } from '../ports/store';

const COLLECTION = 'column-roles';

const Roles = v.record(v.pipe(v.string(), v.digits()), v.picklist(COLUMN_ROLES));
const NamingRole = v.picklist(WHO_ROLES);

const headingKey = ({ heading }: ColumnUse) => `heading ${fingerprint(plainHeading(heading))}`;
const headerKey = (columns: ColumnUse[]) => `header ${fingerprint(columns.map(headingKey).join())}`;

/**
 * All of them for a file with the same header. For any other file only those that name pupils,
 * since leaving out "Q3" once is no reason to leave it out of the next quiz.
 */
export async function recallColumns(
  store: StoreReader,
  columns: ColumnUse[],
): Promise<ChosenRoles> {
  const stored = await store.entries(COLLECTION);
  const same = stored.get(headerKey(columns));
  if (v.is(Roles, same)) return same;
  const naming = columns.flatMap((column, place) => {
    const role = stored.get(headingKey(column));
    return v.is(NamingRole, role) && role !== column.role ? [[place, role]] : [];
  });
  return Object.fromEntries(naming);
}

export function rememberColumns(store: Store, columns: ColumnUse[], chosen: ChosenRoles) {
  const byHeading = columns.flatMap((column, place): Change[] => {
    const where = { collection: COLLECTION, key: headingKey(column) };
    if (!chosen[place] || !plainHeading(column.heading)) return [];
    return v.is(NamingRole, chosen[place])
      ? [{ kind: 'put', ...where, value: chosen[place] }]
      : [{ kind: 'delete', ...where }];
  });
  const key = headerKey(columns);
  return store.write([...byHeading, { kind: 'put', collection: COLLECTION, key, value: chosen }]);
}
