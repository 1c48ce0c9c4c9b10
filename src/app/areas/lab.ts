import type { Route } from '../route';

export const SCREENS: Route[] = [];

export const CHECK_MODES: Route[] = [];

export const LAB_TOOLS: Route[] = [
  {
    name: 'students',
    label: 'Simulated students',
    load: () => import('../screens/lab/students/students-screen.svelte'),
  },
  {
    name: 'generate',
    label: 'Generate',
    load: () => import('../screens/lab/generate/generate-screen.svelte'),
  },
  {
    name: 'update',
    label: 'Update',
    load: () => import('../screens/lab/update/update-screen.svelte'),
  },
  {
    name: 'evaluate',
    label: 'Evaluate',
    load: () => import('../screens/lab/evaluate/evaluate-screen.svelte'),
  },
];
