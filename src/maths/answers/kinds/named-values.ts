import { compareAmounts } from '../compare-amounts';
import { itemsOf, readList, type Items } from '../items';
import { inOrder, wordingOf, type Asked, type Item, type Kind } from '../kind';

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
    return inOrder(items, wanted, (one, other) => compareAmounts(one, other, asked));
  },
};

function byName(items: Item[]): Item[] {
  return items.toSorted((a, b) => (a.name ?? '').localeCompare(b.name ?? ''));
}

/** "w" may stand for "width", and "Amy's share" for "Amy". */
function isSameName(one: string, other: string): boolean {
  const [a, b] = [one.toLowerCase(), other.toLowerCase()];
  return a.startsWith(b) || b.startsWith(a);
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
