import { deleteIndexedDbStore } from '../../adapters/indexeddb-store';
import { ModelShelf } from '../../adapters/model-files/model-shelf';
import { forgetNotes } from '../state/device-notes';
import { reloadOtherTabs } from './other-tabs';

/** Every screen and worker holds data in memory, and only a reload clears them all. */
export function reloadApp(): void {
  reloadOtherTabs();
  location.reload();
}

export async function deleteEverything(): Promise<void> {
  await deleteIndexedDbStore();
  forgetNotes();
  if (!('caches' in window)) return;
  const shelf = new ModelShelf(caches);
  for (const { spec } of await shelf.list()) await shelf.remove(spec.id);
}
