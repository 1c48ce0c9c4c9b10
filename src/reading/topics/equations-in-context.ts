import { only } from '../../domain/only';
import { lettersIn } from '../../maths/notation/walk';
import { lineOf, numberOf, pattern } from '../../maths/read/pattern';
import { calculating, solving } from '../../maths/task/goal';
import { asLinearEquation } from '../../maths/value/linear-equation';
import { relationsIn } from '../phrases';
import type { Topic } from '../proposal';
import { vocabulary } from '../vocabulary';

const SOLVE = pattern('use the graph to solve:? ?([^\\n]{3,60})$');
const VALUE_WHEN = pattern('(?:what is|find) the value of ([a-z]) when ([a-z]) ?= ?# ?[?.]?$');

/** An equation that comes with its graph, which the method can do without. */
export const EQUATIONS_IN_CONTEXT: Topic = {
  mentions: /graph/i,
  knows: vocabulary('graph solve equation line straight'),

  read({ text }) {
    const equation = lineOf(SOLVE.exec(text)?.[1]);
    if (equation?.kind === 'relation') {
      const unknown = only([...lettersIn(equation)]);
      // A curve's roots can only be read off roughly.
      const isLinear = unknown && asLinearEquation(equation, [unknown]);
      return isLinear ? { task: solving(equation, unknown), used: [equation] } : null;
    }

    const [asked, wanted, name = '', value] = VALUE_WHEN.exec(text) ?? [];
    const graph = asked ? only(relationsIn(text.replace(asked, ''))) : undefined;
    const [left, right] = graph?.sides ?? [];
    const isSubject = left?.kind === 'letter' && left.name === wanted;
    if (!isSubject || !right || [...lettersIn(right)].join('') !== name) return null;
    return {
      task: calculating(right, new Map([[name, numberOf(value).expr]])),
      used: [graph, value],
    };
  },
};
