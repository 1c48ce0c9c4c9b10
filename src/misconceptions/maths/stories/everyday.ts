// Prices, rates, interest and mixed units.
import { readExpression } from '../../../maths/moves/openings';
import { changeRepeatedly, multiplierFor } from '../../../maths/moves/percentage-change';
import { scaleDirectly } from '../../../maths/moves/scaling';
import { planCalculation } from '../../../maths/moves/stories';
import { fraction, operation } from '../../../maths/notation/build';
import { maths } from '../../../maths/notation/template';
import { isSum, type Expr, type Operation, type Operator } from '../../../maths/notation/tree';
import { print } from '../../../maths/print/print';
import { asQuantity } from '../../../maths/value/quantity';
import { on, type Ask, type Misconception } from '../misconception';
import { small } from '../questions';
import { largerFirst, withOneChange } from './changed-calculations';
import { moneyStory, story } from './story-questions';

const UNIT_SIZES = /^(?:12|16|60|100|1000)$/;

function is<Sign extends Operator>(
  expr: Expr,
  operator: Sign,
): expr is Operation & { operator: Sign } {
  return expr.kind === 'operation' && expr.operator === operator;
}

/** `4% of 500 × 3` */
function isSimpleInterest(expr: Expr): expr is Operation & { left: Operation } {
  return is(expr, '×') && is(expr.left, 'of') && expr.left.left.kind === 'percent';
}

/** `2 × 9 + 3 × 5` → `9 + 5` */
function oneOfEach(expr: Expr): Expr {
  if (isSum(expr)) return { ...expr, left: oneOfEach(expr.left), right: oneOfEach(expr.right) };
  return is(expr, '×') && asQuantity(expr.left) && asQuantity(expr.right) ? expr.right : expr;
}

function unconverted(part: Expr): Expr | false {
  const inside = part.kind === 'brackets' && part.inside;
  return (
    inside && inside.kind === 'operation' && UNIT_SIZES.test(print(inside.right)) && inside.left
  );
}

function investing(asked: 'interest' | 'total'): Ask {
  return (random) => {
    const [amount, rate, years] = [100 * small(random), random.int(2, 6), random.int(2, 5)];
    const interest = `${rate}% of ${amount} × ${years}`;
    const question = asked === 'interest' ? 'How much interest is earned?' : 'What is it worth?';
    return moneyStory(
      `£${amount} is invested for ${years} years at ${rate}% simple interest. ${question}`,
      asked === 'interest' ? interest : `${amount} + ${interest}`,
    );
  };
}

const INVESTED = '£500 is invested for 3 years at 4% simple interest.';

export const EVERYDAY: Misconception[] = [
  {
    id: 'rates-multiply-or-divide-alike',
    belief:
      'With a rate or a price for one, it makes no difference whether you multiply or divide.',
    symptom:
      'Multiplies by a rate where the situation needs a division, or divides where it needs a product.',
    step: 'Use the opposite operation.',
    feedback:
      'Ask whether you know the amount for one and want it for many, or the other way round. Should your answer be larger or smaller?',
    teacherNote:
      'Retell the story with easy whole numbers, decide the operation, and then put the real numbers back.',
    rules: [
      on(planCalculation, ({ expr }) => {
        if (expr.kind !== 'operation' || !asQuantity(expr.left) || !asQuantity(expr.right))
          return false;
        if (expr.operator === '÷') return operation(expr.left, '×', expr.right);
        return expr.operator === '×' && largerFirst(expr, '÷');
      }),
      on(scaleDirectly, ({ from, amount, to }) => print(from) === '1' && maths`${to} ÷ ${amount}`),
    ],
    ask: (random) => {
      const [count, price] = [random.int(3, 8), random.int(2, 9)];
      return moneyStory(
        `A box of ${count} candles costs £${count * price}. What is the unit price?`,
        `${count * price} ÷ ${count}`,
      );
    },
    examples: [
      ['Rice costs $3 per kg. How many kg can you buy with $24?', '72'],
      ['£1 = €1.20. Change £60 into euros.', '50'],
    ],
    nearMisses: ['Work out 24 ÷ 3'],
  },
  {
    id: 'one-price-pays-for-them-all',
    belief: 'A total is found by adding each price once, however many were bought.',
    symptom: 'Uses the price of a single item in a bill that has several of it.',
    step: 'Count each price just once.',
    feedback:
      'That price is for one. Find what all of that kind cost before you add or find change.',
    teacherNote: 'Write the shopping as a receipt, with a column for how many.',
    rules: [on(planCalculation, ({ expr }) => isSum(expr) && oneOfEach(expr))],
    ask: (random) => {
      const [count, price] = [random.int(2, 5), random.int(2, 3)];
      return moneyStory(
        `Dev buys ${count} pens at £${price} each. How much change does he get from £20?`,
        `20 - ${count} × ${price}`,
      );
    },
    examples: [['Dev buys 4 pens at £3 each. How much change does he get from £20?', '17']],
    nearMisses: ['Dev buys a pen for £3. How much change does he get from £20?'],
  },
  {
    id: 'fixed-charge-is-paid-every-time',
    belief: 'A fixed charge is added to the rate, and so is paid for every hour or mile.',
    symptom: 'Adds a one-off fee to the rate before multiplying.',
    step: 'Add the two charges, and then multiply.',
    feedback:
      'One of the charges is paid only once. Multiply the other, and add that one afterwards.',
    teacherNote:
      'Make a table of the cost for 0, 1, 2 and 3 hours, and ask what changes each time.',
    rules: [
      on(
        planCalculation,
        ({ expr }) =>
          is(expr, '+') &&
          is(expr.right, '×') &&
          asQuantity(expr.left) &&
          asQuantity(expr.right.left) &&
          maths`(${expr.left} + ${expr.right.right}) × ${expr.right.left}`,
      ),
    ],
    ask: (random) => {
      const [fee, rate, hours] = [10 * random.int(3, 6), 5 * random.int(3, 5), random.int(2, 6)];
      return moneyStory(
        `A plumber charges £${fee} plus £${rate} per hour. What is the cost of ${hours} hours?`,
        `${fee} + ${hours} × ${rate}`,
      );
    },
    examples: [['A taxi costs $4 plus $2 per mile. What is the cost of 7 miles?', '42']],
    nearMisses: ['A taxi costs $4 plus $2 per mile. What is the cost of 1 mile?'],
  },
  {
    id: 'story-units-need-not-match',
    belief: 'The numbers of a story can be used as they stand, even in different units.',
    symptom: 'Calculates with mixed units in a word problem, without converting first.',
    step: 'Use the numbers without changing their units.',
    feedback:
      'These amounts are in different units. Put them in the same one before you calculate.',
    teacherNote: 'Have pupils write the unit beside every number, in every line of their working.',
    rules: [
      on(planCalculation, ({ expr }) =>
        withOneChange(expr, unconverted).map((changed) =>
          is(changed, '-') || is(changed, '÷') ? largerFirst(changed, changed.operator) : changed,
        ),
      ),
    ],
    ask: (random) => {
      const [litres, poured] = [random.int(2, 5), 50 * random.int(3, 15)];
      const question = `A jug contains ${litres} litres. Elif pours out ${poured} ml. How much is left?`;
      return story(question, `(${litres} × 1000) - ${poured}`, {}, 'ml');
    },
    examples: [['A plank is 3 m long. Al cuts off 80 cm. How much is left?', '77']],
    nearMisses: ['A plank is 300 cm long. Al cuts off 80 cm. How much is left?'],
  },
  {
    id: 'interest-is-the-whole-balance',
    belief: 'The interest is all of the money that is in the account at the end.',
    symptom: 'Includes the principal when asked for the interest alone.',
    step: 'Add the starting amount on.',
    feedback: 'Interest is only the extra money. The amount that was put in is not part of it.',
    teacherNote: 'Draw the final balance as a bar in two parts, and have pupils label each.',
    rules: [
      on(
        planCalculation,
        ({ expr }) => isSimpleInterest(expr) && operation(expr.left.right, '+', expr),
      ),
    ],
    ask: investing('interest'),
    examples: [[`${INVESTED} How much interest is earned?`, '560']],
    nearMisses: [`${INVESTED} What is it worth?`],
  },
  {
    id: 'yearly-change-happens-once',
    belief: 'A yearly percentage is applied just once, however many years go by.',
    symptom: 'Works out one year of interest or depreciation where several are asked for.',
    step: 'Apply the percentage once.',
    feedback: 'The percentage is for each year. Count how many years there are.',
    teacherNote: 'Fill in a table with one row for each year before using any formula.',
    rules: [
      on(
        planCalculation,
        ({ expr }) =>
          isSum(expr) && isSimpleInterest(expr.right) && { ...expr, right: expr.right.left },
      ),
      on(
        changeRepeatedly,
        ({ start, rates: [first, ...rest] }) =>
          first &&
          rest.length > 0 &&
          rest.every((rate) => rate.equals(first)) &&
          maths`${start} × ${multiplierFor(first)}`,
      ),
    ],
    ask: investing('total'),
    examples: [
      [`${INVESTED} What is it worth?`, '520'],
      [
        'A van costs £8000. It loses 10% of its value each year. What is it worth after 2 years?',
        '7200',
      ],
    ],
    nearMisses: ['£500 is invested for 1 year at 4% simple interest. What is it worth?'],
  },
  {
    id: 'whole-is-a-percentage-of-its-part',
    picture: 'ratio-bars',
    belief: 'Every percentage question is answered by finding that percentage of the given number.',
    symptom: 'Takes the percentage of the part when asked to find the whole.',
    step: 'Find the percentage of the number that is given.',
    feedback: 'The number that you have is the part. Find 1% from it, and build up to 100%.',
    teacherNote: 'Mark the given number on a bar from 0% to 100%, and ask which end is missing.',
    rules: [
      on(
        readExpression,
        (expr) =>
          is(expr, '÷') && expr.right.kind === 'percent' && operation(expr.right, 'of', expr.left),
      ),
    ],
    ask: (random) => {
      const [part, rate] = [3 * random.int(2, 9), random.pick([10, 20, 25, 30])];
      const question = `${part} pupils are away. This is ${rate}% of the choir. How many pupils are in the choir?`;
      return story(question, `${part} ÷ ${rate}%`, { keywords: [] });
    },
    examples: [['15 is 20% of what number?', '3']],
    nearMisses: ['Find 20% of 15'],
    frequency: 'common',
  },
  {
    id: 'share-compares-part-with-part',
    picture: 'fraction-bars',
    belief:
      'The fraction of a group that is one kind is its number over the number of the other kind.',
    symptom: 'Divides one part by the other part, where the whole group should be the denominator.',
    step: 'Put one part over the other.',
    feedback: 'The bottom of the fraction counts everything in the group, both kinds together.',
    teacherNote:
      'Lay out counters in two colours, and ask “out of how many?” before anything is written.',
    rules: [
      on(planCalculation, ({ expr }) => {
        if (expr.kind !== 'fraction' || !is(expr.bottom, '+')) return false;
        const { left, right } = expr.bottom;
        return fraction(expr.top, print(left) === print(expr.top) ? right : left);
      }),
    ],
    ask: (random) => {
      const [red, blue] = [random.int(2, 5), random.int(6, 11)];
      const question = `A bag has ${red} red beads and ${blue} blue beads. What fraction of the beads are red?`;
      const { task } = story(question, `${red}/(${red} + ${blue})`);
      return { question, task: { goal: task.goal, inWords: true, notation: 'fraction' } };
    },
    examples: [['A class has 12 boys and 15 girls. What fraction of the class are boys?', '4/5']],
    nearMisses: ['Write 12 as a fraction of 27'],
    frequency: 'common',
  },
];
