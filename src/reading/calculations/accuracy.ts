import { decimalValue, powerOfTen } from '../../maths/number/decimal';
import type { Accuracy } from '../../maths/task/goal';

const MAX_ACCURACY = 12;

const PLACE_NAMES: Record<string, number> = {
  'hundred thousandth': -5,
  'ten thousandth': -4,
  thousandth: -3,
  hundredth: -2,
  tenth: -1,
  'whole number': 0,
  whole: 0,
  integer: 0,
  unit: 0,
  'ten thousand': 4,
  'hundred thousand': 5,
  ten: 1,
  hundred: 2,
  thousand: 3,
  million: 6,
};

const MAY_GIVE_ACCURACY = /to\s+\d|nearest/i;
const ACCURACY = new RegExp(
  String.raw`\bto (?:(\d+)\s*(?:(decimal places?|decimals|d\.?\s?p\b\.?)|significant (?:figure|digit)s?|sig\.? figs?\b\.?|s\.?\s?f\b\.?)|(?:the )?nearest (?:(${Object.keys(PLACE_NAMES).join('|')})s?\b(?: place)?|(0[.,]\d+|\d+(?:(?:,|\s{1,3})000)*(?:\.\d+)?)))`.replaceAll(
    ' ',
    '[\\s-]+',
  ),
  'gi',
);

/**
 * Takes "to 2 decimal places" and the like out of a question, before its number can pass for maths.
 * The accuracy is null if it is impossible, or there are two.
 */
export function takeAccuracy(question: string): { text: string; accuracy?: Accuracy | null } {
  if (!MAY_GIVE_ACCURACY.test(question)) return { text: question };
  const stated = new Map<string, Accuracy | null>();
  const text = question.replace(ACCURACY, (phrase, ...groups: (string | undefined)[]) => {
    stated.set(phrase.toLowerCase(), accuracyOf(groups));
    return '\n';
  });
  const [accuracy] = stated.values();
  return { text, accuracy: stated.size > 1 ? null : accuracy };
}

function accuracyOf([counted, places, name, digits = '']: (string | undefined)[]): Accuracy | null {
  if (counted) {
    const count = Number(counted);
    const isPossible = count <= MAX_ACCURACY && (count > 0 || places);
    return isPossible ? { kind: places ? 'places' : 'figures', count } : null;
  }
  const unit = name
    ? powerOfTen(PLACE_NAMES[name.toLowerCase().replace(/\W+/, ' ')] ?? 0)
    : decimalValue(digits.replace(/^0,/, '0.').replace(/[,\s]/g, ''));
  return unit.isZero ? null : { kind: 'nearest', unit };
}

/** Money and percentages name their own places. */
export function inPlaces(demand: string, question: string): string {
  if (!demand.includes('nearest')) return demand;
  const inPercent = demand
    .replace(/ of a %/, '')
    .replace(/(?<=nearest )(?:whole )?%/, 'whole number');
  if (!/[£$€]/.test(question) || /\d ?(?:p|¢|cents|pence)\b/.test(question)) return inPercent;
  return inPercent
    .replace(/(?<=nearest )(?:cent|penny)\b/, 'hundredth')
    .replace(/(?<=nearest )(?:dollar|pound|euro)\b/, 'whole number');
}
