import type { Overview } from '../../../../lab/overview';
import { withLab } from '../../../bridge/lab';
import { Latest } from '../../../state/latest.svelte';

export type DataSetSummary = Overview['dataSets'][number];

/** What is on this device, for all of MISTAKE's tabs. */
export const overview = new Latest<Overview>();

export const refresh = () => overview.run(() => withLab((lab) => lab.overview()));

export const topics = () => overview.value?.topics ?? [];

export const titleOf = ({ name, round }: { name: string; round: number }) =>
  `${name}, round ${round}`;
