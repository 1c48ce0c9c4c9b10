import * as classroom from './areas/classroom';
import * as lab from './areas/lab';
import * as python from './areas/python';
import * as working from './areas/working';
import type { Route } from './route';

export type { Route, ScreenProps } from './route';

const AREAS = [working, python, classroom, lab];

export const CHECK_MODES: readonly Route[] = [
  {
    name: 'answer',
    label: 'An answer',
    load: () => import('./screens/check/answer/answer-screen.svelte'),
  },
  ...AREAS.flatMap((area) => area.CHECK_MODES),
];

export const LAB_TOOLS: readonly Route[] = [lab, working, python].flatMap((area) => area.LAB_TOOLS);

const LAB: Route = {
  name: 'lab',
  label: 'Lab',
  load: () => import('./screens/lab/lab-screen.svelte'),
};

/** Every screen, in menu order, home first. */
export const ROUTES: readonly Route[] = [
  { name: 'check', label: 'Check', load: () => import('./screens/check/check-screen.svelte') },
  ...AREAS.flatMap((area) => area.SCREENS),
  {
    name: 'catalogue',
    label: 'Catalogue',
    load: () => import('./screens/catalogue/catalogue-screen.svelte'),
  },
  ...(LAB_TOOLS.length > 0 ? [LAB] : []),
  { name: 'device', label: 'Device', load: () => import('./screens/device/device-screen.svelte') },
];
