import { only } from '../../domain/only';
import type { Draw } from '../../maths/moves/probability';
import { numberOf, pattern } from '../../maths/read/pattern';
import { problem } from '../../maths/task/task';
import type { Quantity } from '../../maths/value/quantity';
import { askingPart } from '../phrases';
import type { Proposal, Topic } from '../proposal';
import { COLOURS, isPlainWord, vocabulary } from '../vocabulary';

const COUNT = pattern(`(\\d+) (?:of the \\w+ are |are )?(${COLOURS})\\b`, 'g');
const THE_REST = pattern(`rest (?:of the \\w+ )?are (${COLOURS})\\b`);
const TOTAL = pattern(
  '(?:contains|has|holds|there are) (\\d+) (?:coloured )?(?:counters|balls|marbles|sweets|beads|cubes|cards)',
);
const REMOVED = pattern(
  `(?:picks|takes|chooses|removes) an? (${COLOURS})(?: \\w+)?(?: out)?,? and (?:does not (?:replace it|put it back)|keeps it|eats it)`,
);
const WANTED = pattern(
  `\\b(not )?(?:(?:picking|choosing|getting|taking|selecting) )?(?:an? )?(${COLOURS})\\b`,
  'g',
);
const GIVEN = pattern('probability\\b([^.?]{3,60}?) is # ?(%)?', 'g');

const PICKS = /\b(?:pick|cho[os]+|tak|took|select|dr[ae]w)\w*/gi;

export const PROBABILITY: Topic = {
  mentions: /probability/i,
  knows: vocabulary('probability'),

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
): Proposal | null {
  const [first, second] = given;
  if (!first) return null;
  if (second) {
    if (!/independent/i.test(text) || !/\bboth\b/i.test(asked)) return null;
    return {
      task: problem('both-happen', [first.chance.expr, second.chance.expr]),
      used: [
        first.event,
        second.event,
        first.chance,
        second.chance,
        'independent both',
        /\b2 (?=independent|events)/.exec(text)?.[0],
      ],
      knows: 'event happen occur',
    };
  }

  // The same event, with "not" added.
  const eventIn = (words: string) =>
    (words.toLowerCase().match(/[a-z]{3,}|\d+/g) ?? [])
      .filter((word) => !isPlainWord(word) && word !== 'not' && word !== 'probability')
      .map((word) => word.slice(0, 3))
      .join();
  const isOpposite = /\bnot\b/i.test(asked) && !/\bnot\b/i.test(first.event);
  if (!isOpposite || eventIn(asked) !== eventIn(first.event)) return null;
  return {
    task: problem('find-complement', first.chance),
    used: [first.event, first.chance, asked],
  };
}

function fromCounts(text: string, asked: string): Proposal | null {
  const listed = [...text.matchAll(COUNT)];
  const counts = new Map(
    listed.map(([, count = '0', colour = '']) => [colour.toLowerCase(), BigInt(count)]),
  );
  const sum = [...counts.values()].reduce((all, count) => all + count, 0n);
  const [, stated] = TOTAL.exec(text) ?? [];
  const [theRest, restColour] = THE_REST.exec(text) ?? [];
  const total = stated ? BigInt(stated) : sum;
  if (counts.size < listed.length || (theRest && !stated) || total < sum) return null;
  if (restColour) counts.set(restColour.toLowerCase(), total - sum);

  const [, isNot, colour = ''] = only([...asked.matchAll(WANTED)]) ?? [];
  const count = counts.get(colour.toLowerCase());
  const [removal = '', removed] = REMOVED.exec(text) ?? [];
  const [later] = /second|next/i.exec(asked) ?? [];
  const [again] = (removed && /then (?:picks|takes|has) (?:a second|another)/i.exec(text)) || [];
  if (count === undefined || (counts.size < 2 && !stated) || (removed && (isNot || !later)))
    return null;
  // A colour outside the counts, or a pick besides the one that is asked about, changes the bag.
  const story = [asked, removal, theRest ?? '']
    .reduce((rest, part) => rest.replace(part, ''), text)
    .replace(COUNT, '');
  const picks = story.match(PICKS) ?? [];
  if (story.search(WANTED) >= 0 || picks.length > 1) return null;

  const taken = removed?.toLowerCase() === colour.toLowerCase() ? 'wanted' : 'other';
  const draw: Draw = {
    wanted: isNot ? total - count : count,
    total,
    kinds: BigInt(counts.size),
    ...(removed && { taken }),
  };
  const picked = /\b(?:one|a) (?:\w+ )?is (?:picked|chosen|taken|selected|drawn)/i.exec(story)?.[0];
  return {
    task: problem('pick-one', draw),
    used: [
      ...listed.map(([, number]) => number),
      stated,
      theRest,
      removal,
      isNot,
      removed && later,
      again,
      picked,
      ...picks,
      asked.match(PICKS)?.[0],
    ],
    knows: 'contain hold random randomly get counter ball marble sweet bead cube card coloured',
  };
}
