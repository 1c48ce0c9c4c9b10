import type { Component } from 'svelte';

export interface ScreenProps {
  /** What follows the screen's name in the address. It never holds a student's work. */
  path: string[];
}

export interface Route {
  /** The first part of the address. */
  name: string;
  label: string;
  load(): Promise<{ default: Component<ScreenProps> }>;
}

/** Every screen, in menu order, home first. A screen's code is fetched when it is first opened. */
export const ROUTES: readonly Route[] = [
  { name: 'check', label: 'Check', load: () => import('./screens/check/check-screen.svelte') },
  {
    name: 'catalogue',
    label: 'Catalogue',
    load: () => import('./screens/catalogue/catalogue-screen.svelte'),
  },
];
