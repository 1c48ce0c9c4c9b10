import { phrase } from '../../notation/build';
import { inDigits } from '../../read/number-words';
import { INCORRECT, rightUnless, says, type Answer, type Kind } from '../kind';
import { afterWorking } from '../unwrap';

interface ClockTime extends Answer {
  hours: number;
  minutes: number;
  /** `either` for a time such as 4:15, which may be in the morning or the afternoon. */
  clock: 12 | 24 | 'either';
}

const HALF_OF_DAY =
  /\s*(?:(?<![a-z])([ap])\.? ?m\.?|in the (morning|afternoon|evening)|at (night))$/i;
const IN_FIGURES =
  /^(\d\d?)(?:(?: ?[:.h] ?| )?(\d\d|(?<=:)\d)(?::00)?)?(?: ?h(?:ou)?r?s?| o'? ?clock)?$/i;
const SPOKEN = /^(?:a )?(.+?)(?: min\w*)? (past|after|to|till|before) (.+)$/i;
const SHOWS_HALF_OF_DAY = /\d ?[ap]\.?m\b|\b(?:0\d|1[3-9]|2[0-3]):\d\d|noon|midnight|midday/i;

/** `16:15`, `4.15 pm`, `1615`, `quarter past four`. */
export const CLOCK_TIME: Kind<ClockTime> = {
  name: 'a time of day',

  read(text) {
    const named = afterWorking(text)
      .replace(/\s+/g, ' ')
      .replace(/^half (?!past)/i, 'half past ')
      .replace(/(?:12(?::00)? ?)?(?:noon|midday)$/i, '12 pm')
      .replace(/(?:12(?::00)? ?)?midnight$/i, '12 am');
    const [suffix = '', ...halves] = HALF_OF_DAY.exec(named) ?? [];
    const face = named.slice(0, named.length - suffix.length);
    const [, count = '0', direction = 'past', hour = face] = SPOKEN.exec(face) ?? [];
    const [, hourText, minuteText = '0'] = IN_FIGURES.exec(inFigures(hour)) ?? [];
    const offset = Number(inFigures(count.replace(/half/i, '30').replace(/quarter/i, '15')));
    if (!hourText || Number.isNaN(offset)) return [];

    let [hours, minutes] = [Number(hourText), Number(minuteText)];
    let clock: ClockTime['clock'] = hours > 12 || /^0|^\d{4}/.test(hour) ? 24 : 'either';
    if (suffix && hours <= 12) {
      hours = (hours % 12) + (/^(?:a|morning)$/i.test(halves.join('')) ? 0 : 12);
      clock = 12;
    }
    if (/past|after/i.test(direction)) minutes += offset;
    else [hours, minutes] = [(hours + 23) % 24, 60 - offset];

    const shown = `${clock === 'either' ? hours : twoDigits(hours)}:${twoDigits(minutes)}`;
    return [{ line: phrase(shown), hours, minutes, clock }];
  },

  compare(given, expected, asked) {
    const wants24 = says(asked, /(?:in|to|as|using|use) (?:an? |the )?24.hour/i);
    const wants12 = says(asked, /(?:in|to|as|using|use) (?:an? |the )?12.hour/i);
    // The engine counts on a 24-hour clock even where the question does not say which half it is.
    const isOpen =
      asked.source === 'key' || !asked.question
        ? expected.clock === 'either' && !wants24
        : given.clock === 12 && !says(asked, SHOWS_HALF_OF_DAY);
    const cycle = isOpen || (given.clock === 'either' && !wants24) ? 12 : 24;
    const isSameHour = (given.hours - expected.hours) % cycle === 0;
    if (!isSameHour || given.minutes !== expected.minutes) return INCORRECT;

    const isOtherClock = wants24 ? given.clock === 12 : wants12 && given.clock === 24;
    return rightUnless(isOtherClock && 'The time is right, but it is on the other clock.');
  },
};

/** "four fifteen" → `4 15` */
function inFigures(text: string): string {
  if (!/^[a-z]/i.test(text)) return text;
  const [, hour = '', rest] = /^(\S+)(?: (?!o')(.+))?/.exec(text) ?? [];
  const [hours, minutes] = [inDigits(hour), rest && inDigits(rest)];
  if (rest === undefined) return hours ?? text;
  return inDigits(text) ?? (hours && minutes ? `${hours} ${minutes}` : text);
}

function twoDigits(count: number): string {
  return String(count).padStart(2, '0');
}
