import { compareAmounts } from '../compare-amounts';
import { itemsOf, readList, type Items } from '../items';
import { inAnyOrder, inOrder, wordingOf } from '../kind';
import type { Asked, Item, Kind, Mark } from '../kind';

const UNMATCHED: Mark = { verdict: 'unmarked', message: 'I cannot tell which value is which.' };
const USUAL_NAMES = [/^(?:m|gradient|slope)$/i, /^(?:c|(?:y )?intercept)$/i];

/** `x = 5, y = 4`, `mean 5 and range 8`. Values with no names are taken in order. */
export const NAMED_VALUES: Kind<Items> = {
  name: 'a value for each name',
  of: itemsOf,

  read(text, asked, like) {
    const readings = readList(
      text.replace(/^(?:(?:\(\w, ?\w\)|[A-Z]) ?=? ?)?\((.*[,;].*)\)$/, '$1'),
      asked,
      like,
    );
    return readings.filter(({ items }) => {
      const names = new Set(items.map(({ name }) => name));
      return like !== undefined || (names.size > 1 && !names.has(undefined));
    });
  },

  compare(given, expected, asked) {
    const areLetters = expected.items.every(({ name }) => name?.length === 1);
    // The engine finds y first if that is easier, but (5, 4) starts with x.
    const wanted = areLetters && asked.source !== 'key' ? byName(expected.items) : expected.items;
    const matched = wanted.map(({ name = '' }) => {
      return given.items.find((item) => item.name && isSameName(item.name, name));
    });
    const areAllNamed = new Set(matched).size === given.items.length && matched.every(Boolean);
    const items = areAllNamed ? (matched as Item[]) : given.items;
    const compare = (one: Item, other: Item) => compareAmounts(one, other, asked);
    const mark = inOrder(items, wanted, compare);
    // Names that are not the key's may still be the right way round.
    const hasOwnNames = given.items.every(({ name }) => name) && !matched.some(Boolean);
    const mayBeRight =
      mark.verdict === 'incorrect' &&
      hasOwnNames &&
      inAnyOrder(items, wanted, compare).verdict === 'correct';
    return mayBeRight ? UNMATCHED : mark;
  },
};

function byName(items: Item[]): Item[] {
  return items.toSorted((a, b) => (a.name ?? '').localeCompare(b.name ?? ''));
}

/** "w" may stand for "width", and "Amy's share" for "Amy". */
function isSameName(one: string, other: string): boolean {
  const [a, b] = [one.toLowerCase(), other.toLowerCase()];
  const areUsual = USUAL_NAMES.some((names) => names.test(a) && names.test(b));
  return areUsual || a.startsWith(b) || b.startsWith(a);
}

/** Labelled values, put in the order in which the question mentions their labels. */
export function inQuestionsOrder(items: Item[], asked: Asked): Item[] {
  if (!items.every(({ name }) => name)) return items;
  const question = wordingOf(asked).toLowerCase();
  const words: string[] = question.match(/[a-z]+/g) ?? [];
  const placeOf = ({ name = '' }: Item) => words.indexOf(name.toLowerCase().replace(/\W.*/, ''));
  const areMentioned = items.every((item) => placeOf(item) >= 0);
  return areMentioned ? items.toSorted((a, b) => placeOf(a) - placeOf(b)) : items;
}
