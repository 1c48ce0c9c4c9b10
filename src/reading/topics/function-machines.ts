import { applied, type Action } from '../../maths/moves/machines';
import type { Expr } from '../../maths/notation/tree';
import { hasLetters } from '../../maths/notation/walk';
import { exprOf, numberOf, pattern } from '../../maths/read/pattern';
import { problem, type Task } from '../../maths/task/task';
import { giveUp } from '../../maths/unworkable';
import { askingPart } from '../phrases';
import type { Proposal, Topic } from '../proposal';
import { vocabulary } from '../vocabulary';
import type { Wording } from '../wording';
import { readActions } from './operations';

interface Described {
  input?: Expr;
  actions: Action[];
  output?: Expr;
  /** The words of its operations. */
  text: string;
}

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

export const MACHINE_WORDS = 'function machine input output operation';

/** A machine from a chain of arrows, or from its operations in words. */
export function describedMachine({ all, text, picture }: Wording): Described | null {
  const [, start, chain, end] = ARROW_CHAIN.exec(all) ?? [];
  const named = (spelling: RegExp) =>
    exprOf(spelling.exec(all)?.slice(1).find(Boolean)) ?? undefined;
  const operations =
    chain ?? [...(picture || text).matchAll(NAMED_ACTION)].map(([, action]) => action).join(', ');
  const actions = readActions(operations);
  return (
    actions && {
      input: exprOf(start?.replace(/^.*input/i, '')) ?? named(NAMED_INPUT),
      actions,
      output: exprOf(end) ?? named(NAMED_OUTPUT),
      text: operations,
    }
  );
}

function forwards(value: Expr, actions: Action[]): Task {
  return problem(
    'run-machine',
    { value, actions },
    { anyForm: hasLetters(applied(value, actions)) },
  );
}

function backwards(value: Expr, actions: Action[]): Task {
  // A square has two inputs, and the question may mean either or both.
  if (actions.some(({ kind }) => kind === 'square')) giveUp();
  return problem('undo-machine', { value, actions }, { anyForm: hasLetters(value) });
}

export const FUNCTION_MACHINES: Topic = {
  mentions: /machine|→|think(?:s|ing)? of a number|algebra|description|as an expression/i,
  knows: vocabulary(MACHINE_WORDS),

  read(wording) {
    const { text } = wording;
    const [, steps, result] = PUZZLE.exec(text) ?? [];
    if (steps) {
      const actions =
        /what (?:is|was) .{0,20}number|what number/i.test(askingPart(text)) && readActions(steps);
      const knows = 'am think thought result get start original';
      return actions
        ? { task: backwards(numberOf(result).expr, actions), used: [steps, result], knows }
        : null;
    }
    if (IN_ALGEBRA.test(text)) return inAlgebra(text);

    const { input, actions, output, text: operations } = describedMachine(wording) ?? {};
    if (!actions) return null;
    const used = [operations, input, output];
    if (/(?:what is|find|gives) the (?:correct )?output/i.test(text)) {
      return input && !output ? { task: forwards(input, actions), used } : null;
    }
    const wantsInput = /(?:what (?:is|was)|find) the input/i.test(text);
    return wantsInput && output && !input ? { task: backwards(output, actions), used } : null;
  },
};

/** "m multiplied by n, then add 5" */
function inAlgebra(text: string): Proposal | null {
  const [spoken, verb, operand, start, rest = ''] = SPOKEN.exec(text) ?? [];
  const actions = readActions(verb ? `${verb} ${operand}, ${rest}` : rest);
  const value = exprOf(start);
  // Without "then", the order of operations in "a plus b times c" is open to dispute.
  const isOrdered =
    actions && (/then/i.test(rest) || actions.every(({ kind }) => kind === actions[0]?.kind));
  if (!value || !isOrdered) return null;
  const knows =
    'algebra algebraic convention notation description expression match represent way write want';
  return { task: forwards(value, actions), used: [spoken], knows };
}
