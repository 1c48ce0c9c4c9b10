import type { Route } from '../../route';

export const CHECK_MODES: readonly Route[] = [
  {
    name: 'answer',
    label: 'An answer',
    load: () => import('./answer/answer-screen.svelte'),
  },
  {
    name: 'working',
    label: 'Working',
    load: () => import('./working/working-screen.svelte'),
  },
  {
    name: 'python',
    label: 'Python',
    load: () => import('./python/python-screen.svelte'),
  },
];
