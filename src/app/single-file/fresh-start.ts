// Stands in for bridge/fresh-start.ts. A reload would lose the records, so the script is run again.
import { stopWorkers } from './workers';

const script = document.currentScript as HTMLScriptElement;
let removeScreens = () => {};

export function beforeFreshStart(remove: () => void): void {
  removeScreens = remove;
}

export function reloadApp(): void {
  removeScreens();
  stopWorkers();
  const again = document.createElement('script');
  again.text = script.text;
  script.replaceWith(again);
}

export async function deleteEverything(): Promise<void> {
  delete window.whywrongRecords;
}
