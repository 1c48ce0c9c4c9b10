import { afterTaking, bothHappen, findComplement, pickOne } from '../../../maths/moves/probability';
import { whole, wholeFraction } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { problem } from '../../../maths/task/task';
import { exprFrom, quantityFrom } from '../from-notation';
import { on, type Ask, type Misconception } from '../misconception';
import { different } from '../questions';

function fromBag(asking: string, taken?: 'wanted'): Ask {
  return (random) => {
    const [red = 2, blue = 3] = different(random, 2, 2, 9);
    const draw = { wanted: BigInt(red), total: BigInt(red + blue), kinds: 2n, taken };
    return {
      question: `A bag has ${red} red and ${blue} blue counters. ${asking}`,
      task: problem('pick-one', draw),
    };
  };
}
const onePick = fromBag('What is the probability of picking a red counter?');
const secondPick = fromBag(
  'A player takes a red counter and keeps it. What is the probability that the second counter is red?',
  'wanted',
);

export const PROBABILITY_BELIEFS: Misconception[] = [
  {
    id: 'probability-compares-part-with-part',
    picture: 'ratio-bars',
    belief: 'A probability is the number of ways it can happen over the number of ways it cannot.',
    symptom: 'Writes a probability out of the number of failures, and not out of the total.',
    step: 'Put the successes over the failures.',
    feedback:
      'The bottom of a probability counts all of the outcomes, including the ones that you want.',
    teacherNote: 'List every outcome, ring the successes, and say “out of” aloud.',
    rules: [
      on(pickOne, (draw) => {
        const [wanted, total] = afterTaking(draw);
        return wholeFraction(wanted, total - wanted);
      }),
    ],
    ask: onePick,
    examples: [
      [
        'A bag has 4 red and 3 blue counters. What is the probability of picking a red counter?',
        '4/3',
      ],
    ],
    nearMisses: ['The probability of rain is 0.3. What is the probability of it not raining?'],
    frequency: 'common',
  },
  {
    id: 'probability-is-a-count',
    picture: 'ratio-bars',
    belief: 'A probability is the number of ways in which something can happen.',
    symptom: 'Gives a probability with no denominator.',
    step: 'Give the count, with no denominator.',
    feedback:
      'A probability lies between 0 and 1. Put the count over the total number of outcomes.',
    teacherNote: 'Compare 4 winners among 5 tickets with 4 among 500.',
    rules: [on(pickOne, (draw) => whole(afterTaking(draw)[0]))],
    ask: onePick,
    examples: [
      [
        'A bag has 4 red and 3 blue counters. What is the probability of picking a red counter?',
        '4',
      ],
    ],
    nearMisses: ['The probability of rain is 0.3. What is the probability of it not raining?'],
  },
  {
    id: 'probability-is-upside-down',
    picture: 'ratio-bars',
    belief: 'A probability is the total number of outcomes over the number of successes.',
    symptom: 'Puts the total number of outcomes on top of a probability fraction.',
    step: 'Put the total on top.',
    feedback:
      'A probability cannot be more than 1. The successes go on top, and the total goes underneath.',
    teacherNote: 'Place every answer on a probability scale from 0 to 1.',
    rules: [
      on(pickOne, (draw) => {
        const [wanted, total] = afterTaking(draw);
        return wholeFraction(total, wanted);
      }),
    ],
    ask: onePick,
    examples: [
      [
        'A bag has 4 red and 3 blue counters. What is the probability of picking a red counter?',
        '7/4',
      ],
    ],
    nearMisses: ['The probability of rain is 0.3. What is the probability of it not raining?'],
    frequency: 'rare',
  },
  {
    id: 'all-results-are-equally-likely',
    picture: 'ratio-bars',
    belief: 'Each different result is as likely as any other.',
    symptom: 'Assumes that all events have equal probabilities.',
    step: 'Give each colour the same chance.',
    feedback:
      'There are more of some colours than of others, so they are picked more often. Count the objects, not the colours.',
    teacherNote:
      'Draw many times from a bag with nine red counters and one blue, and tally the results.',
    rules: [on(pickOne, ({ kinds }) => kinds > 1n && wholeFraction(1n, kinds))],
    ask: onePick,
    examples: [
      [
        'A bag has 4 red and 3 blue counters. What is the probability of picking a red counter?',
        '1/2',
      ],
    ],
    nearMisses: [
      'A bag has 4 red and 4 blue counters. What is the probability of picking a red counter?',
    ],
  },
  {
    id: 'taking-one-changes-nothing',
    picture: 'ratio-bars',
    belief: 'The total stays the same after an object has been taken out and not put back.',
    symptom:
      'Does not reduce the denominator of a probability after an item is taken and not replaced.',
    step: 'Keep the total as it was.',
    feedback: 'One object has gone, so there is one fewer in all, and one fewer of its own colour.',
    teacherNote: 'Act out the first pick, and recount what is in the bag before the second.',
    rules: [
      on(
        pickOne,
        (draw) =>
          draw.taken && [
            wholeFraction(draw.wanted, draw.total),
            wholeFraction(afterTaking(draw)[0], draw.total),
          ],
      ),
    ],
    ask: secondPick,
    examples: [
      [
        'A bag has 4 red and 3 blue counters. A player takes a red counter and keeps it. What is the probability that the second counter is red?',
        '4/7',
      ],
    ],
    nearMisses: [
      'A bag has 4 red and 3 blue counters. What is the probability of picking a red counter?',
    ],
    frequency: 'common',
  },
  {
    id: 'opposite-event-is-as-likely',
    picture: 'hundred-square',
    belief: 'An event is as likely not to happen as it is to happen.',
    symptom: 'Does not subtract from 1 for the probability of something not happening.',
    step: 'Keep the same probability.',
    feedback: 'The two probabilities add up to 1, so subtract from 1.',
    teacherNote: 'Shade the event on a bar of length 1, and ask what the unshaded part stands for.',
    rules: [on(findComplement, ({ expr }) => expr)],
    ask: (random) => {
      const chance = `0.${random.int(1, 4)}${random.int(1, 9)}`;
      return {
        question: `The probability of rain is ${chance}. What is the probability of it not raining?`,
        task: problem('find-complement', quantityFrom(chance)),
      };
    },
    examples: [
      ['The probability of rain is 0.3. What is the probability of it not raining?', '0.3'],
    ],
    nearMisses: ['The probability of rain is 0.5. What is the probability of it not raining?'],
  },
  {
    id: 'both-events-add',
    picture: 'hundred-square',
    belief: 'The probability that two events both happen is the sum of their probabilities.',
    symptom: 'Adds probabilities in place of multiplying them for combined events.',
    step: 'Add the two probabilities.',
    feedback: 'Needing both is harder than needing one, so the probability gets smaller. Multiply.',
    teacherNote:
      'List the outcomes for two coins, and ask whether two heads can really be certain.',
    rules: [on(bothHappen, ([a, b]) => maths`${a} + ${b}`)],
    ask: (random) => {
      const [a, b] = [`0.${random.int(1, 4)}`, `0.${random.int(2, 5)}`];
      return {
        question: `The probability of A is ${a}. The probability of B is ${b}. They are independent. What is the probability that both happen?`,
        task: problem('both-happen', [exprFrom(a), exprFrom(b)]),
      };
    },
    examples: [
      [
        'The probability of A is 0.3. The probability of B is 0.5. They are independent. What is the probability that both happen?',
        '0.8',
      ],
    ],
    nearMisses: ['The probability of rain is 0.3. What is the probability of it not raining?'],
    frequency: 'common',
  },
  {
    id: 'probability-counts-the-others',
    picture: 'ratio-bars',
    belief: 'The top of a probability counts the outcomes that are not wanted.',
    symptom: 'Gives the probability of the opposite event.',
    step: 'Count the other ones.',
    feedback: 'The top counts the outcomes that the question asks about.',
    teacherNote: 'Underline the event in the question, and tick each outcome that fits it.',
    rules: [
      on(pickOne, (draw) => {
        const [wanted, total] = afterTaking(draw);
        return wholeFraction(total - wanted, total);
      }),
    ],
    ask: onePick,
    examples: [
      [
        'A bag has 5 red and 2 blue counters. What is the probability of picking a red counter?',
        '2/7',
      ],
    ],
    nearMisses: [
      'A bag has 3 red and 3 blue counters. What is the probability of picking a red counter?',
    ],
    frequency: 'rare',
  },
];
