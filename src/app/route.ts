import type { Component } from 'svelte';

export interface ScreenProps {
  /** What follows the screen's name in the address. It never holds a student's work. */
  path: string[];
}

/** A screen, or one tab of a screen. Its code is fetched when it is first opened. */
export interface Route {
  /** Its part of the address. */
  name: string;
  label: string;
  load(): Promise<{ default: Component<ScreenProps> }>;
}

/** The route that an address names. An empty address means the first. */
export function routeFor(routes: readonly Route[], [first]: string[]): Route | undefined {
  return first === undefined ? routes[0] : routes.find(({ name }) => name === first);
}
