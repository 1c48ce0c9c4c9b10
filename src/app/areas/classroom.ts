import type { Route } from '../route';

export const SCREENS: Route[] = [];

export const CHECK_MODES: Route[] = [];

export const LAB_TOOLS: Route[] = [];
