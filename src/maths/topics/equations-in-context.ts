import { lettersIn } from '../notation/walk';
import { lineOf, numberOf, only, pattern, relationsIn } from './phrases';
import { calculating, type Topic } from './problem';
import { asLinearEquation } from './simultaneous';

const SOLVE = pattern(
  '(?:use the graph to solve|according to the graph, what is the solution to):? ?([^\\n]{3,60})$',
);
const VALUE_WHEN = pattern('what is the value of ([a-z]) when ([a-z]) ?= ?# ?\\??$');

/** An equation that comes with its graph, which the method can do without. */
export const EQUATIONS_IN_CONTEXT: Topic = {
  mentions: /graph/i,

  read({ text }) {
    const equation = lineOf(SOLVE.exec(text)?.[1]);
    if (equation?.kind === 'relation') {
      const unknown = only([...lettersIn(equation)]);
      // A curve's roots can only be read off roughly.
      const isLinear = unknown && asLinearEquation(equation, [unknown]);
      return isLinear
        ? { goal: { kind: 'solve', relation: equation, unknown, bindings: new Map() } }
        : null;
    }

    const [asked, wanted, name = '', value] = VALUE_WHEN.exec(text) ?? [];
    const [left, right] = (asked && only(relationsIn(text.replace(asked, '')))?.sides) || [];
    const isSubject =
      left?.kind === 'letter' &&
      left.name === wanted &&
      right &&
      [...lettersIn(right)].join('') === name;
    return isSubject ? calculating(right, new Map([[name, numberOf(value).expr]])) : null;
  },
};
