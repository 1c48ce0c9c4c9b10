// A restore or a deletion reloads the page. The history entry carries its message across.
import { reloadApp } from '../../bridge/fresh-start';

type Kind = 'whywrong-restored' | 'whywrong-deleted';

export function startAfresh(kind: Kind): void {
  history.replaceState({ [kind]: true }, '');
  reloadApp();
}

export function hasJust(kind: Kind): boolean {
  const hasHappened = Boolean(history.state?.[kind]);
  if (hasHappened) history.replaceState(null, '');
  return hasHappened;
}
