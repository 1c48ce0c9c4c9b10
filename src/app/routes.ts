import type { Route } from './route';

export type { Route, ScreenProps } from './route';

export const CHECK_MODES: readonly Route[] = [
  {
    name: 'answer',
    label: 'An answer',
    load: () => import('./screens/check/answer/answer-screen.svelte'),
  },
  {
    name: 'working',
    label: 'Working',
    load: () => import('./screens/check/working/working-screen.svelte'),
  },
  {
    name: 'python',
    label: 'Python',
    load: () => import('./screens/check/python/python-screen.svelte'),
  },
];

export const LAB_TOOLS: readonly Route[] = [
  {
    name: 'students',
    label: 'Simulated students',
    load: () => import('./screens/lab/students/students-screen.svelte'),
  },
  {
    name: 'generate',
    label: 'Generate',
    load: () => import('./screens/lab/generate/generate-screen.svelte'),
  },
  {
    name: 'update',
    label: 'Update',
    load: () => import('./screens/lab/update/update-screen.svelte'),
  },
  {
    name: 'evaluate',
    label: 'Evaluate',
    load: () => import('./screens/lab/evaluate/evaluate-screen.svelte'),
  },
  {
    name: 'classifier',
    label: 'Step classifier',
    load: () => import('./screens/lab/classifier/classifier-screen.svelte'),
  },
  {
    name: 'mcminer',
    label: 'Python benchmark',
    load: () => import('./screens/lab/mcminer/mcminer-screen.svelte'),
  },
];

/** Every screen, in menu order, home first. */
export const ROUTES: readonly Route[] = [
  { name: 'check', label: 'Check', load: () => import('./screens/check/check-screen.svelte') },
  { name: 'class', label: 'Class', load: () => import('./screens/class/class-screen.svelte') },
  { name: 'quiz', label: 'Quiz', load: () => import('./screens/quiz/quiz-screen.svelte') },
  {
    name: 'catalogue',
    label: 'Catalogue',
    load: () => import('./screens/catalogue/catalogue-screen.svelte'),
  },
  { name: 'lab', label: 'Lab', load: () => import('./screens/lab/lab-screen.svelte') },
  { name: 'device', label: 'Device', load: () => import('./screens/device/device-screen.svelte') },
];
