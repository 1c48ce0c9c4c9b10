import type { Route } from '../route';

export const SCREENS: Route[] = [
  { name: 'class', label: 'Class', load: () => import('../screens/class/class-screen.svelte') },
  { name: 'quiz', label: 'Quiz', load: () => import('../screens/quiz/quiz-screen.svelte') },
];

export const CHECK_MODES: Route[] = [];

export const LAB_TOOLS: Route[] = [];
