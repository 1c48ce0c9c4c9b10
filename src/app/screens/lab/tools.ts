import type { Route } from '../../route';

export const LAB_TOOLS: readonly Route[] = [
  {
    name: 'students',
    label: 'Simulated students',
    load: () => import('./students/students-screen.svelte'),
  },
  {
    name: 'workshop',
    label: 'Workshop',
    load: () => import('./workshop/workshop-screen.svelte'),
  },
  {
    name: 'generate',
    label: 'Generate',
    load: () => import('./generate/generate-screen.svelte'),
  },
  {
    name: 'update',
    label: 'Update',
    load: () => import('./update/update-screen.svelte'),
  },
  {
    name: 'evaluate',
    label: 'Evaluate',
    load: () => import('./evaluate/evaluate-screen.svelte'),
  },
  {
    name: 'classifier',
    label: 'Step classifier',
    load: () => import('./classifier/classifier-screen.svelte'),
  },
  {
    name: 'mcminer',
    label: 'Python benchmark',
    load: () => import('./mcminer/mcminer-screen.svelte'),
  },
];
