import { compareAmounts } from '../compare-amounts';
import { itemsOf, readList } from '../items';
import { inAnyOrder, rightUnless, type Kind } from '../kind';
import { finished, type NumberAnswer } from './number';

/** Values in any order: `{2, 4, 8}`, `x = 3 or x = -4`, `±11`. */
export const SET: Kind<NumberAnswer> = {
  name: 'a list of values',
  of: itemsOf,

  read(text, asked, like) {
    const members = text.replace(
      /^(?:[^{}=∈]*[=∈]\s*)?\{(.*)\}$|^[([]([^()]*,[^()]*)[)\]]$/,
      '$1$2',
    );
    const readings = readList(members.trim(), asked, like);
    const unfinished = readings.length === 0 && finished(text, asked);
    return unfinished ? [unfinished] : readings;
  },

  compare(given, expected, asked) {
    const mark = inAnyOrder(given.items, expected.items, (a, b) => compareAmounts(a, b, asked));
    if (mark.verdict === 'incorrect' || !given.isUnfinished) return mark;
    return rightUnless(`That is true, but ${given.items[0]?.name} is not on its own yet.`);
  },
};
