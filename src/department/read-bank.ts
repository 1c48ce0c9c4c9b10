import { fullCatalogue } from '../explain/full-catalogue';
import type { Item } from '../formats/department/department';
import { readDepartmentFile } from '../formats/department/department-file';
import { NO_KNOWLEDGE } from './knowledge';
import { itemsFromRows } from './merge';

/** A department file or a plain table. A table may name the beliefs that `here` has. */
export async function readBank(bytes: Uint8Array, here = NO_KNOWLEDGE): Promise<Item[]> {
  const read = await readDepartmentFile(bytes);
  return 'items' in read ? read.items : itemsFromRows(read.rows, here.catalogue(fullCatalogue()));
}
