import { DAY, hourOfDay } from '../../maths/moves/clock-times';
import { pattern } from '../../maths/read/pattern';
import { unitNamed } from '../../maths/read/units';
import { problem } from '../../maths/task/task';
import { totalOf } from '../../maths/value/polynomial';
import { askingPart } from '../phrases';
import type { Topic } from '../proposal';
import { vocabulary } from '../vocabulary';
import { amountsIn } from './unit-conversions';

const TIME =
  /\b([01]?\d|2[0-3])(?::([0-5]\d)(?: ?([ap])\.?m\b)?| ?([ap])\.?m\b)|\b(midnight|noon|midday)\b/gi;
const HOURS_AND_MINUTES = pattern('hours? (?:and )?\\d+ min');
const START = /\b(?:start|beg[iau]n|leave|left|depart|sets? off)\w*/i;
const END = /\b(?:arriv|end|finish)\w*/i;

function minutesOf([, hours, minutes = '0', half, bareHalf, name]: RegExpMatchArray): number {
  if (name) return /night/i.test(name) ? 0 : DAY / 2;
  return hourOfDay(Number(hours), half ?? bareHalf) * 60 + Number(minutes);
}

export const CLOCK_TIMES: Topic = {
  mentions: /what time|how (?:long|many minutes)/i,
  knows: vocabulary('time long last take took complete journey'),

  read({ text }) {
    const times = [...text.matchAll(TIME)];
    const [start, end] = times.map(minutesOf);
    if (start === undefined) return null;
    const asked = askingPart(text);
    // One start and one end are all that there is room for.
    const used = [
      ...times.slice(0, 2).map(([time]) => time),
      START.exec(text)?.[0],
      END.exec(text)?.[0],
    ];

    if (end !== undefined) {
      // With no unit named, a bare 1.5 may be a right number of hours.
      const mayBeHours = end - start >= 60 && (end - start) % 15 === 0;
      const wantsMinutes = /minutes/i.test(asked) || (/^how long\b/i.test(asked) && !mayBeHours);
      if (end <= start || !wantsMinutes) return null;
      const task = problem('time-between', { start, end }, { unit: unitNamed('min') });
      return { task, used, knows: 'between until' };
    }

    const amounts = amountsIn(text.replace(TIME, ' '));
    const [direction, word] = directionOf(text, asked) ?? [];
    const isOneLength =
      amounts.length === 1 || (amounts.length === 2 && HOURS_AND_MINUTES.test(text));
    if (!direction || !isOneLength || amounts.some(({ unit }) => unit.measure !== 'time'))
      return null;
    const size =
      totalOf(amounts.map(({ number, unit }) => number.value.times(unit.size))).toNumber() / 60;
    if (!Number.isSafeInteger(size)) return null;
    return {
      task: problem('count-on-time', { start, length: direction * size }),
      used: [...used, word, ...amounts.map((amount) => amount.text)],
    };
  },
};

/** Whether to count on or back, and the word that says so. */
function directionOf(text: string, asked: string): [sign: number, word?: string] | undefined {
  const wanted = /what time.*/i.exec(asked)?.[0] ?? '';
  const [on] = /\b(?:after|later)\b/i.exec(wanted) ?? [];
  const [back] = /\b(?:before|earlier)\b/i.exec(wanted) ?? [];
  if (on ?? back) return on ? [1, on] : [-1, back];

  const given = text.replace(wanted, '');
  if (END.test(wanted) && !END.test(given)) return [1];
  return START.test(wanted) && END.test(given) && !START.test(given) ? [-1] : undefined;
}
