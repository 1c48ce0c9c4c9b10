import { defineMove, stage } from '../moves/move';
import { operation, percent, whole, wholeFraction } from '../notation/build';
import { maths } from '../notation/template';
import type { Expr } from '../notation/tree';
import { print } from '../print/print';
import type { Task } from '../question/task';
import type { Quantity } from '../value/quantity';
import { present } from '../work/calculate';
import { wholeLine } from '../work/work';
import { askingPart, countNumbers, numberOf, only, pattern } from './phrases';
import { byCalculation, problem, type Topic } from './problem';

/** Picking one thing. `taken` says whether one that was removed first was of the wanted kind. */
export interface Draw {
  wanted: bigint;
  total: bigint;
  kinds: bigint;
  taken?: 'wanted' | 'other';
}

export function afterTaking({ wanted, total, taken }: Draw): [wanted: bigint, total: bigint] {
  return [taken === 'wanted' ? wanted - 1n : wanted, taken ? total - 1n : total];
}

export const pickOne = defineMove<Draw>((pick) => [
  stage(wholeFraction(...afterTaking(pick)), 'Put the ways it can happen over all of the ways.'),
]);

export const findComplement = defineMove<Quantity>((chance) => [
  stage(
    operation(chance.form === 'percent' ? percent(whole(100n)) : whole(1n), '-', chance.expr),
    'It happens or it does not, so the two add up to 1.',
  ),
]);

export const bothHappen = defineMove<[Expr, Expr]>(([a, b]) => [
  stage(maths`${a} × ${b}`, 'Multiply the two probabilities.'),
]);

const COLOURS = 'red|blue|green|yellow|pink|white|black|orange|purple|brown|grey|gold|silver';
const COUNT = pattern(`(\\d+) (?:of the \\w+ are |are )?(${COLOURS})\\b`, 'g');
const THE_REST = pattern(`rest (?:of the \\w+ )?are (${COLOURS})\\b`);
const TOTAL = pattern(
  '(?:contains|has|holds|there are) (\\d+) (?:coloured )?(?:counters|balls|marbles|sweets|beads|cubes|cards)',
);
const REMOVED = pattern(
  `(?:picks|takes|chooses|removes) an? (${COLOURS})\\b[^.]{0,40}(?:not replace|not put|keeps|eats)`,
);
const WANTED = pattern(
  `\\b(not )?(?:(?:picking|choosing|getting|taking|selecting) )?(?:an? )?(${COLOURS})\\b`,
  'g',
);
const GIVEN = pattern('probability\\b([^.?]{3,60}?) is # ?(%)?', 'g');

export const PROBABILITY: Topic = {
  mentions: /probability/i,
  isCareful: true,

  read({ text }) {
    const asked = askingPart(text);
    if (!/^(?:what is|find|work out|calculate) the probability/i.test(asked)) return null;
    const given = [...text.matchAll(GIVEN)].map(([, event = '', size, sign = '']) => ({
      event,
      chance: numberOf(`${size}${sign}`),
    }));
    return given.length > 0 ? fromChances(text, asked, given) : fromCounts(text, asked);
  },
};

function fromChances(
  text: string,
  asked: string,
  given: { event: string; chance: Quantity }[],
): Task | null {
  const [first, second] = given;
  if (!first || countNumbers(text.replace(/\b2 (?:independent )?events/i, '')) !== given.length)
    return null;
  if (second) {
    const isBoth =
      given.length === 2 &&
      /independent/i.test(text) &&
      /\bboth\b/i.test(asked) &&
      !/\bnot\b/i.test(text);
    return isBoth
      ? byCalculation(
          'Find the probability that both happen',
          bothHappen([first.chance.expr, second.chance.expr]),
        )
      : null;
  }
  // The same event, with "not" added.
  const stemsOf = (words: string) =>
    words
      .toLowerCase()
      .match(/[a-z]{3,}/g)
      ?.filter(
        (word) =>
          !/^(?:that|the|will|does|not|what|find|probability|work|out|calculate)$/.test(word),
      )
      .map((word) => word.slice(0, 3))
      .join();
  const isOpposite =
    /\bnot\b/i.test(asked) &&
    !/\bnot\b/i.test(first.event) &&
    stemsOf(asked) === stemsOf(first.event);
  return isOpposite
    ? byCalculation(
        `Find the probability of the opposite of an event of probability ${print(first.chance.expr)}`,
        findComplement(first.chance),
      )
    : null;
}

function fromCounts(text: string, asked: string): Task | null {
  const counts = new Map(
    [...text.matchAll(COUNT)].map(([, count = '0', colour = '']) => [
      colour.toLowerCase(),
      BigInt(count),
    ]),
  );
  const listed = [...counts.values()].reduce((sum, count) => sum + count, 0n);
  const [, stated] = TOTAL.exec(text) ?? [];
  const rest = THE_REST.exec(text)?.[1]?.toLowerCase();
  if (countNumbers(text) !== counts.size + (stated ? 1 : 0) || (rest && !stated)) return null;
  const total = stated ? BigInt(stated) : listed;
  if (rest) counts.set(rest, total - listed);

  const [, isNot, colour = ''] = only([...asked.matchAll(WANTED)]) ?? [];
  const count = counts.get(colour.toLowerCase());
  const removed = REMOVED.exec(text)?.[1]?.toLowerCase();
  if (
    count === undefined ||
    (counts.size < 2 && !stated) ||
    /both|least|\ball\b|twice|same|\bor\b|\band\b/i.test(asked)
  )
    return null;
  if (
    removed
      ? isNot || !/second|next/i.test(asked)
      : /second|again|replace|remov|added|then/i.test(text)
  )
    return null;
  if (!isNot && /\bnot\b/i.test(asked)) return null;

  const taken = removed === colour.toLowerCase() ? 'wanted' : 'other';
  const pick: Draw = {
    wanted: isNot ? total - count : count,
    total,
    kinds: BigInt(counts.size),
    ...(removed && { taken }),
  };
  return problem(
    `Find the probability of ${isNot ? 'not ' : ''}picking ${colour}`,
    (work, task) => {
      const chance = work.do(pickOne(pick), wholeLine);
      return task.notation || task.simplest ? present(chance, task, work, wholeLine) : chance;
    },
  );
}
