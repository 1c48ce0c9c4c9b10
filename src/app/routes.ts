import type { Route } from './route';
import { SIT_ADDRESS } from './state/address';

/** In menu order, home first. */
export const FOR_STUDENTS: readonly Route[] = [
  { name: 'check', label: 'Check', load: () => import('./screens/check/check-screen.svelte') },
  {
    name: 'practise',
    label: 'Practise',
    load: () => import('./screens/practise/practise-screen.svelte'),
  },
  {
    name: 'catalogue',
    label: 'Catalogue',
    load: () => import('./screens/catalogue/catalogue-screen.svelte'),
  },
];

export const FOR_STAFF: readonly Route[] = [
  { name: 'class', label: 'Class', load: () => import('./screens/class/class-screen.svelte') },
  { name: 'quiz', label: 'Quiz', load: () => import('./screens/quiz/quiz-screen.svelte') },
  { name: 'lab', label: 'Lab', load: () => import('./screens/lab/lab-screen.svelte') },
  { name: 'device', label: 'Device', load: () => import('./screens/device/device-screen.svelte') },
];

export const ROUTES: readonly Route[] = [...FOR_STUDENTS, ...FOR_STAFF];

/** A quiz that was handed out. It is in no menu, and has none. */
export const SIT: Route = {
  name: SIT_ADDRESS,
  label: 'Quiz',
  load: () => import('./screens/sit/sit-screen.svelte'),
};
