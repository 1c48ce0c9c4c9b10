import { print } from '../../print/print';
import { compareAmounts } from '../compare-amounts';
import { itemsOf, readList, type Items } from '../items';
import { inOrder, type Kind } from '../kind';
import { inQuestionsOrder } from './named-values';

/** `13, 17, 21`, `0.6 > 55% > 1/2`, `B, A, C`. */
export const ORDERED_LIST: Kind<Items> = {
  name: 'a list',
  of: itemsOf,

  read(text, asked, like) {
    const listed = text.replace(/^[([](.*)[)\]]$/, '$1').replace(/(?<=\S)\s*[<>]\s*/g, '; ');
    const areLetters = like?.items.every(({ line }) => /^[a-z]$/i.test(print(line)));
    const letters = areLetters ? listed.replace(/\band\b/, '').match(/[a-z]/gi) : null;
    return readList(
      letters && letters.length === like?.items.length ? letters.join('; ') : listed,
      asked,
      like,
    );
  },

  compare(given, expected, asked) {
    const items = inQuestionsOrder(given.items, asked);
    return inOrder(items, expected.items, (one, other) => compareAmounts(one, other, asked));
  },
};
