import type { Route } from '../route';

export const SCREENS: Route[] = [];

export const CHECK_MODES: Route[] = [
  {
    name: 'python',
    label: 'Python',
    load: () => import('../screens/check/python/python-screen.svelte'),
  },
];

export const LAB_TOOLS: Route[] = [
  {
    name: 'mcminer',
    label: 'Python benchmark',
    load: () => import('../screens/lab/mcminer/mcminer-screen.svelte'),
  },
];
