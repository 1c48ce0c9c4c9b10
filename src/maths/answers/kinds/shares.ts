import { compareAmounts } from '../compare-amounts';
import { itemsOf, readList, type Items } from '../items';
import { inAnyOrder, inOrder, says, type Item, type Kind } from '../kind';
import { inQuestionsOrder, NAMED_VALUES } from './named-values';

interface Shares extends Items {
  isRatio?: boolean;
}

/** `£24 : £36`, `£24 and £36`, `Ben gets £36 and Amy £24`. They are amounts, so 2 : 3 is not 24 : 36. */
export const SHARES: Kind<Shares> = {
  name: 'the size of each share',
  of: itemsOf,

  read(text, asked, like) {
    // No share is a fraction on its own, so the stroke of "24/36" parts two.
    const parted = like ? text.replace(/^(\D?[\d.]+) ?\/ ?(?=\D?[\d.]+$)/, '$1; ') : text;
    const listed = parted.replace(/(?<=\d[a-z ]{0,3})\s*:\s*/gi, '; ');
    return readList(listed, asked, like).map((shares) => ({
      ...shares,
      isRatio: listed !== parted,
    }));
  },

  compare(given, expected, asked) {
    if (expected.items.every(({ name }) => name)) {
      return NAMED_VALUES.compare(given, expected, asked);
    }
    const compare = (one: Item, other: Item) => compareAmounts(one, other, asked);
    // With nobody named, either share may come first.
    const hasOrder = given.isRatio === true || says(asked, /[A-Z]\w* and [A-Z]/);
    const items = inQuestionsOrder(given.items, asked);
    return (hasOrder ? inOrder : inAnyOrder)(items, expected.items, compare);
  },
};
