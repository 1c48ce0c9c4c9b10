// "y varies inversely with x" and "y is proportional to the square of x".
import { only } from '../../domain/only';
import type { Variation } from '../../maths/moves/variation';
import type { Expr } from '../../maths/notation/tree';
import { hasLetters } from '../../maths/notation/walk';
import { pattern } from '../../maths/read/pattern';
import { problem } from '../../maths/task/task';
import { giveUp } from '../../maths/unworkable';
import { relationsIn } from '../phrases';
import type { Topic } from '../proposal';
import { vocabulary } from '../vocabulary';

const VARIES = pattern(
  '\\b([a-z]) (?:varies|is) (directly |inversely )?(?:proportional to|(?<=ly )(?:as|with)) (?:the (square|cube) of )?([a-z])\\b(?:\\^([23])\\b| (square|cube)d)?',
);
const WANTS_EQUATION = /\b(?:find|write|work out) (?:down )?(?:an?|the) (?:equation|formula)\b/i;
const WANTS_VALUE = pattern(
  '\\b(?:find|what is|work out|calculate) (?:the value of )?([a-z]) (?:when|if)\\b',
);
/** It only shows how to start the answer. */
const FORM = /\bin the form [a-z] ?= ?[?…]/gi;

export const VARIATION: Topic = {
  mentions: /varies|proportional/i,
  knows: vocabulary(''),

  read({ text }) {
    const [stated, y = '', how = '', named, x = '', raised, after] = VARIES.exec(text) ?? [];
    if (!stated) return null;
    const values = relationsIn(text.replace(stated, '\n').replace(FORM, '\n'));
    const valuesOf = (name: string) =>
      values.flatMap(({ sides: [left, right], signs }): Expr[] => {
        const isValue = signs.join() === '=' && right && !hasLetters(right);
        return isValue && left?.kind === 'letter' && left.name === name ? [right] : [];
      });
    // A sentence may start with the letter in its capital form.
    const name = valuesOf(y).length > 0 ? y : y.toLowerCase();
    const [from, to, more] = valuesOf(x);
    const amount = only(valuesOf(name));
    if (!from || !amount || more) return null;

    const size = Number(raised ?? { square: 2, cube: 3 }[named ?? after ?? ''] ?? 1);
    const power = /^inv/i.test(how) ? -size : size;
    const variation: Variation = { x, y: name, power, from, amount };
    const [asked, wanted] = (to ? WANTS_VALUE : WANTS_EQUATION).exec(text) ?? giveUp();
    // The value that goes with the question must be the second.
    if (to && (wanted !== name || !/^[^=]*=[^=]*$/.test(text.slice(text.indexOf(asked)))))
      return null;
    return {
      task: problem('use-variation', { ...variation, to }),
      used: [stated, asked, ...values, ...(text.match(FORM) ?? [])],
      knows: to ? '' : 'relate connect link terms',
    };
  },
};
