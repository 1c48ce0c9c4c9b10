import { list, operation, phrase, ratio } from '../notation/build';
import type { Line } from '../notation/tree';
import { hasLetters } from '../notation/walk';
import { decimalText } from '../number/decimal';
import { print } from '../print/print';
import { asQuantity } from '../value/quantity';
import type { Accuracy, BareTask, Demands, Notation, Remainder, Statistic } from './goal';
import type { Goal, Task } from './task';

export const NOTATION_NAMES: Record<Notation, string> = {
  decimal: 'as a decimal',
  percentage: 'as a percentage',
  fraction: 'as a fraction',
  mixed: 'as a mixed number',
  improper: 'as an improper fraction',
  standard: 'in standard form',
  root: 'in radical form',
  power: 'with a fractional exponent',
};

const STATISTIC_NAMES: Partial<Record<Statistic, string>> = {
  hcf: 'highest common factor',
  lcm: 'lowest common multiple',
};

export function describeAccuracy(accuracy: Accuracy): string {
  if (accuracy.kind === 'nearest') {
    return `to the nearest ${accuracy.unit.is(1n) ? 'whole number' : decimalText(accuracy.unit)}`;
  }
  const noun = accuracy.kind === 'places' ? 'decimal place' : 'significant figure';
  return `to ${accuracy.count} ${noun}${accuracy.count === 1 ? '' : 's'}`;
}

/** The maths that the working starts from. A problem in words has none. */
export function startingLine(goal: Goal): Line {
  switch (goal.kind) {
    case 'solve':
      return goal.relation;
    case 'change':
      return operation(
        goal.amount,
        goal.direction === 'increase' ? '+' : '-',
        operation(goal.rate, 'of', goal.amount),
      );
    case 'simplify-ratio':
      return ratio(goal.parts);
    case 'share':
      return goal.amount;
    case 'statistic':
      return list(goal.data, ',');
    case 'digit-value':
      return goal.number;
    case 'problem':
      return phrase('');
    default:
      return goal.expr;
  }
}

/** The words before the maths, the maths, and the words after it. */
function wording(task: BareTask): [before: string, maths: string, after: string] {
  const { goal } = task;
  const maths = print(goal.kind === 'change' ? goal.amount : startingLine(goal));
  switch (goal.kind) {
    case 'change':
      return [
        goal.direction === 'increase' ? 'Increase' : 'Decrease',
        maths,
        `by ${print(goal.rate)}`,
      ];
    case 'share':
      return ['Share', maths, `in the ratio ${print(ratio(goal.parts))}`];
    case 'statistic':
      return [`Find the ${STATISTIC_NAMES[goal.statistic] ?? goal.statistic} of`, maths, ''];
    case 'digit-value':
      return [`Find the value of the ${goal.digit} in`, maths, ''];

    case 'reciprocal':
      return ['Find the reciprocal of', maths, ''];
    case 'simplify-ratio':
      return ['Simplify the ratio', maths, ''];
    default: {
      const given = [...goal.bindings].map(([name, value]) => `${name} = ${print(value)}`);
      return [verbFor(task), maths, given.length > 0 ? `when ${given.join(' and ')}` : ''];
    }
  }
}

function verbFor({ goal, simplest, accuracy, notation }: Task): string {
  if (goal.kind === 'expand') return simplest ? 'Expand and simplify' : 'Expand';
  if (goal.kind === 'factorise') return 'Factorise';
  if (goal.kind !== 'calculate') return 'Solve';
  if (asQuantity(goal.expr) && (accuracy || notation)) return accuracy ? 'Round' : 'Write';
  return simplest || (hasLetters(goal.expr) && goal.bindings.size === 0) ? 'Simplify' : 'Work out';
}

const REMAINDERS: Record<Remainder, string> = {
  'round up': 'and round up',
  'round down': 'and round down',
  'left over': 'and give the remainder',
};

function demandsOf({ notation, accuracy, story }: Demands): string[] {
  return [
    story?.remainder ? REMAINDERS[story.remainder] : '',
    notation ? NOTATION_NAMES[notation] : '',
    accuracy ? describeAccuracy(accuracy) : '',
  ];
}

export function describeBare(task: BareTask): string {
  return withDemands(wording(task), task);
}

export function withDemands(words: string[], demands: Demands): string {
  return [...words, ...demandsOf(demands)].filter(Boolean).join(' ');
}

/** Just the verb, when that and the maths are all there is to the task. */
export function simpleInstruction(task: Task): string | null {
  if (task.goal.kind === 'problem') return null;
  const [before, , after] = wording(task as BareTask);
  return after || demandsOf(task).some(Boolean) ? null : before || null;
}
