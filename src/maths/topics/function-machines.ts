import type { Expr } from '../notation/tree';
import { hasLetters } from '../notation/walk';
import { print } from '../print/print';
import type { Task } from '../question/task';
import {
  applied,
  describeActions,
  readActions,
  runMachine,
  undoMachine,
  type Action,
} from './operations';
import { askingPart, countNumbers, exprOf, numberOf, pattern } from './phrases';
import { byCalculation, type Topic } from './problem';
import type { Wording } from './wording';

interface Described {
  input?: Expr;
  actions: Action[];
  output?: Expr;
}

const QUOTED = /["“]([^"”]{1,30})["”]/g;
const VALUE = String.raw`([-\w+./^]+(?: [-+] \w+)?)`;
const NAMED_INPUT = pattern(`input (?:is|of) ${VALUE}|${VALUE} as the input`);
const NAMED_OUTPUT = pattern(`output (?:is|of) ${VALUE}`);
const NAMED_ACTION = pattern(
  `(?:functions?|second|operations?) (?:is|are|says)? ?['"]?(?!machine|is\\b|has\\b|with\\b|showing\\b)([^.,'"]{2,40}?)['"]?(?=[.,]|$| and the)`,
  'g',
);
const ARROW_CHAIN =
  /(?:input\s*)?([^→\n]{0,20}?)\s*→([^\n?]{2,120})→\s*(output|[^\n?]{1,20}?)\s*(?=$|\n|[.?]|What|[A-Z]\w+ says)/i;
const PUZZLE = pattern(
  'think(?:s|ing)? of a number([^]{5,200}?)(?:and )?(?:the|my|his|her) (?:answer|result)(?: I get)? (?:is|was) #',
);
const IN_ALGEBRA =
  /\b(?:using|in) (?:correct )?algebra(?:ic (?:convention|notation))?|following description|as an expression/i;
const SPOKEN = pattern(
  `(?:(add|subtract) (\\d+) (?:to|from) )?\\b([a-z]|\\d+)\\b ((?:and then|then|multiplied|divided|plus|minus|times)[^"?\\n]{3,80}?)(?= ?(?:"|\\n|using|in algebra|$))`,
);

/** A machine from a chain of arrows, or from the description of its picture. */
export function describedMachine({ all, text, picture }: Wording): Described | null {
  const [, start, chain, end] = ARROW_CHAIN.exec(all) ?? [];
  const named = (spelling: RegExp) =>
    exprOf(spelling.exec(all)?.slice(1).find(Boolean)) ?? undefined;
  const [input, output] = [named(NAMED_INPUT), named(NAMED_OUTPUT)];
  const boxes = [...picture.matchAll(QUOTED)]
    .map(([, box = '']) => box)
    .filter((box) => !/^(?:in|out)(?:put)?$/i.test(box));

  if (!chain && boxes.length > 1) {
    const startsEmpty = /first rectangle[^.]*empty|input[^.]{0,20}(?:empty|blank)/i.test(picture);
    const actions = readActions((startsEmpty ? boxes.slice(0, -1) : boxes.slice(1)).join(', '));
    const value = exprOf(startsEmpty ? boxes.at(-1) : boxes[0]) ?? undefined;
    return actions && (startsEmpty ? { actions, output: value } : { input: value, actions });
  }
  const listed = [...(picture || text).matchAll(NAMED_ACTION)]
    .map(([, action]) => action)
    .join(', ');
  const actions = readActions(
    chain ?? listed.replace(/\bone third\b/, '1/3').replace(/\bone half\b/, '1/2'),
  );
  return (
    actions && {
      input: exprOf(start?.replace(/^.*input/i, '')) ?? input,
      actions,
      output: exprOf(end) ?? output,
    }
  );
}

function forwards(value: Expr, actions: Action[]): Task {
  const summary = `Start with ${print(value)}, then ${describeActions(actions)}`;
  return byCalculation(summary, runMachine({ value, actions }), {
    anyForm: hasLetters(applied(value, actions)),
  });
}

function backwards(value: Expr, actions: Action[]): Task | null {
  // A square has two inputs, and the question may mean either or both.
  if (actions.some(({ kind }) => kind === 'square')) return null;
  const summary = `Find the number that gives ${print(value)} after ${describeActions(actions)}`;
  return byCalculation(summary, undoMachine({ value, actions }), { anyForm: hasLetters(value) });
}

export const FUNCTION_MACHINES: Topic = {
  mentions: /machine|→|think(?:s|ing)? of a number|algebra|description|as an expression/i,

  read(wording) {
    const { text } = wording;
    const asked = askingPart(text);
    const [, steps, result] = PUZZLE.exec(text) ?? [];
    if (steps) {
      const actions = /what (?:is|was) .{0,20}number/i.test(asked) && readActions(steps);
      return actions ? backwards(numberOf(result).expr, actions) : null;
    }
    if (IN_ALGEBRA.test(text)) return inAlgebra(text);

    const { input, actions, output } = describedMachine(wording) ?? {};
    if (!actions) return null;
    if (/(?:what is|find|gives) the (?:correct )?output/i.test(text))
      return input && !output ? forwards(input, actions) : null;
    return /(?:what (?:is|was)|find) the input/i.test(text) && output && !input
      ? backwards(output, actions)
      : null;
  },
};

/** "m multiplied by n, then add 5" */
function inAlgebra(text: string): Task | null {
  const [spoken = '', verb, operand, start, rest = ''] = SPOKEN.exec(text) ?? [];
  // Without "then", the order of operations in "a plus b times c" is open to dispute.
  const actions = readActions(verb ? `${verb} ${operand}, ${rest}` : rest);
  const value = exprOf(start);
  const isOrdered =
    actions && (/then/i.test(rest) || actions.every(({ kind }) => kind === actions[0]?.kind));
  return value && isOrdered && countNumbers(text) === countNumbers(spoken)
    ? forwards(value, actions)
    : null;
}
