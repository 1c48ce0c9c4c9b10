import type { Route } from '../route';

export const SCREENS: Route[] = [];

export const CHECK_MODES: Route[] = [
  {
    name: 'working',
    label: 'Working',
    load: () => import('../screens/check/working/working-screen.svelte'),
  },
];

export const LAB_TOOLS: Route[] = [
  {
    name: 'classifier',
    label: 'Step classifier',
    load: () => import('../screens/lab/classifier/classifier-screen.svelte'),
  },
];
