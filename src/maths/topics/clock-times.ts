import { defineMove, stage } from '../moves/move';
import { phrase, whole } from '../notation/build';
import type { Line, Phrase } from '../notation/tree';
import type { Problem } from '../question/task';
import { unitNamed } from '../read/units';
import { totalOf } from '../value/polynomial';
import { askingPart, countNumbers, pattern } from './phrases';
import { byCalculation, byMove, type Topic } from './problem';
import { amountsIn } from './unit-conversions';

const DAY = 24 * 60;

/** Times and lengths of time, in minutes. */
export const countOnTime = defineMove<{ start: number; length: number }, Line>(
  ({ start, length }) => [
    stage(
      clockTime(start + length),
      'Count on the hours, then the minutes. 60 minutes make an hour.',
    ),
  ],
);

export const timeBetween = defineMove<{ start: number; end: number }>(({ start, end }) => [
  stage(whole(BigInt(end - start)), 'Count up to the next hour, and on from there.'),
]);

export function clockFace(hours: number, minutes: number): Phrase {
  return phrase([hours, minutes].map((part) => String(part).padStart(2, '0')).join(':'));
}

export function clockTime(minutes: number): Phrase {
  const ofDay = ((minutes % DAY) + DAY) % DAY;
  return clockFace(Math.floor(ofDay / 60), ofDay % 60);
}

const TIME =
  /\b([01]?\d|2[0-3])(?::([0-5]\d)(?: ?([ap])\.?m\b)?| ?([ap])\.?m\b)|\b(midnight|noon|midday)\b/gi;
const ANSWER = /^(\d{1,2})(?:\s?[:.]\s?(\d\d))?\s*(?:([ap])\.?\s?m\.?)?$/i;

function minutesOf([, hours, minutes = '0', half, bareHalf, name]: RegExpMatchArray): number {
  if (name) return /night/i.test(name) ? 0 : DAY / 2;
  return hourOfDay(Number(hours), half ?? bareHalf) * 60 + Number(minutes);
}

function hourOfDay(hours: number, half: string | undefined): number {
  return half ? (hours % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hours;
}

/** `1:15` may stand for 13:15, but `01:15` may not. */
function timeReader(expected: number): Problem['readAnswer'] {
  const expectedHour = Math.floor((((expected % DAY) + DAY) % DAY) / 60);
  return (plain) => {
    const [, hours, minutes, half] = ANSWER.exec(plain) ?? [];
    if (!hours || !(minutes ?? half)) return null;
    const isTwelveHour =
      !half && !hours.startsWith('0') && Number(hours) % 12 === expectedHour % 12;
    return clockFace(
      isTwelveHour ? expectedHour : hourOfDay(Number(hours), half),
      Number(minutes ?? 0),
    );
  };
}

export const CLOCK_TIMES: Topic = {
  mentions: /what time|how (?:long|many minutes)/i,

  read({ text, picture }) {
    const [start, end, third] = [...text.matchAll(TIME)].map(minutesOf);
    const rest = text.replace(TIME, ' ');
    const amounts = amountsIn(rest);
    if (
      picture ||
      start === undefined ||
      third !== undefined ||
      amounts.length !== countNumbers(rest)
    )
      return null;
    if (/\b(?:each|every|half|quarter|an hour|slow|fast|late|early)\b/i.test(text)) return null;

    const asked = askingPart(text);
    if (end !== undefined) {
      if (amounts.length > 0 || end <= start || !/minutes/i.test(asked)) return null;
      const summary = `Find the minutes from ${clockTime(start).meaning} to ${clockTime(end).meaning}`;
      return byCalculation(summary, timeBetween({ start, end }), { unit: unitNamed('min') });
    }

    const direction = directionOf(text, asked);
    if (!direction || amounts.length === 0 || amounts.some(({ unit }) => unit.measure !== 'time'))
      return null;
    if (amounts.length > 1 && !pattern('hours? (?:and )?\\d+ min').test(text)) return null;
    const size =
      totalOf(amounts.map(({ number, unit }) => number.value.times(unit.size))).toNumber() / 60;
    if (!Number.isSafeInteger(size) || amounts.length > 2) return null;

    const length = direction * size;
    const summary = `Find the time ${size} minutes ${direction > 0 ? 'after' : 'before'} ${clockTime(start).meaning}`;
    return byMove(summary, countOnTime({ start, length }), {
      readAnswer: timeReader(start + length),
    });
  },
};

function directionOf(text: string, asked: string): number | undefined {
  const wanted = /what time.*/i.exec(asked)?.[0] ?? '';
  if (/\b(?:after|later|arrive|end|finish)\b/i.test(wanted)) return 1;
  const knowsEnd = /\b(?:arriv|end|finish)\w* .{0,30}?at\b/i.test(text);
  return /\b(?:before|earlier)\b/i.test(wanted) ||
    (knowsEnd && /\b(?:start|begin|leave)\b/i.test(wanted))
    ? -1
    : undefined;
}
