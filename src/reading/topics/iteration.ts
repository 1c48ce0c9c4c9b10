import { withValues } from '../../maths/moves/algebra';
import { brackets } from '../../maths/notation/build';
import { lettersIn } from '../../maths/notation/walk';
import { exprOf, numberOf, pattern } from '../../maths/read/pattern';
import { calculating } from '../../maths/task/goal';
import type { Topic } from '../proposal';
import { vocabulary } from '../vocabulary';

const MOST_ROUNDS = 3;
const RULE = pattern(
  '([a-z])_\\{n ?\\+ ?1\\} ?= ?([^\\n]{1,120}?)(?:\\n|,|\\. | (?=and|with|when|if|using))',
);
const START = pattern('_\\{?(\\d)\\}? ?= ?#');
const ASKED = pattern(
  '(?:value of|what does|what is|find|calculate|work out) [a-z]_\\{?(\\d)\\}?(?: equal)?\\W*$',
);

/** `x_{n+1} = 5 - 1/x_n`, from a starting value. */
export const ITERATION: Topic = {
  mentions: /_\{n ?\+ ?1\}/,
  knows: vocabulary('iteration iterative formula process start equal'),

  read({ text }) {
    const [, name = '', formula = ''] = RULE.exec(text) ?? [];
    const [, from, start] = START.exec(text) ?? [];
    const [, to] = ASKED.exec(text) ?? [];
    const rounds = Number(to) - Number(from);
    const rule = exprOf(formula.replace(/_\{?n\}?(?:\{ ?\})?/g, ''));
    if (!rule || !(rounds >= 1 && rounds <= MOST_ROUNDS) || [...lettersIn(rule)].join('') !== name)
      return null;

    let expr = rule;
    for (let round = 1; round < rounds; round++)
      expr = withValues(expr, new Map([[name, brackets(rule)]]));
    const task = calculating(expr, new Map([[name, numberOf(start).expr]]));
    return { task, used: ['n + 1', formula, from, start, to] };
  },
};
