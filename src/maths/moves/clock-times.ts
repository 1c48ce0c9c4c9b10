import { phrase, whole } from '../notation/build';
import type { Line, Phrase } from '../notation/tree';
import { defineMove, stage } from './move';

export const DAY = 24 * 60;

/** Times and lengths of time, in minutes. */
export const countOnTime = defineMove<{ start: number; length: number }, Line>(
  'count-on-time',
  ({ start, length }) => [
    stage(
      clockTime(start + length),
      'Count on the hours, then the minutes. 60 minutes make an hour.',
    ),
  ],
);

export const timeBetween = defineMove<{ start: number; end: number }>(
  'time-between',
  ({ start, end }) => [
    stage(whole(BigInt(end - start)), 'Count up to the next hour, and on from there.'),
  ],
);

export function clockFace(hours: number, minutes: number): Phrase {
  return phrase([hours, minutes].map((part) => String(part).padStart(2, '0')).join(':'));
}

export function clockTime(minutes: number): Phrase {
  const ofDay = ((minutes % DAY) + DAY) % DAY;
  return clockFace(Math.floor(ofDay / 60), ofDay % 60);
}

export function hourOfDay(hours: number, half: string | undefined): number {
  return half ? (hours % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hours;
}
