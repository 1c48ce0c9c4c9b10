import { calculating, type Remainder, type Story } from '../../../maths/task/goal';
import { keywordsIn } from '../../../maths/task/keywords';
import { exprFrom, unitFrom } from '../from-notation';
import type { Ask, Posed } from '../misconception';
import { small } from '../questions';

const PEOPLE = ['Amira', 'Ben', 'Chloe', 'Dev', 'Elif', 'Finn'];
const THINGS = ['stickers', 'marbles', 'shells', 'cards', 'beads'];

export function story(
  question: string,
  calculation: string,
  more: Partial<Story> = {},
  unit?: string,
): Posed {
  const extras: Story = { spare: [], keywords: keywordsIn(question), ...more };
  return {
    question,
    task: {
      ...calculating(exprFrom(calculation)),
      inWords: true,
      story: extras,
      ...(unit && { unit: unitFrom(unit) }),
    },
  };
}

export function moneyStory(question: string, calculation: string): Posed {
  return story(question, calculation, { keywords: [] }, '£');
}

/** The word points one way, and the calculation goes the other. */
export const comparing: Ask = (random) => {
  const [one, other] = random.shuffle(PEOPLE);
  const [things, word] = [random.pick(THINGS), random.pick(['more', 'fewer'])];
  const [has, gap] = [random.int(21, 58), random.int(4, 17)];
  return story(
    `${one} has ${has} ${things}. ${one} has ${gap} ${word} ${things} than ${other}. How many ${things} does ${other} have?`,
    `${has} ${word === 'more' ? '-' : '+'} ${gap}`,
  );
};

export const withSpareNumber: Ask = (random) => {
  const [things, others] = random.shuffle(THINGS);
  const [name, has, spare, more] = [
    random.pick(PEOPLE),
    random.int(21, 48),
    random.int(11, 19),
    small(random),
  ];
  return story(
    `${name} has ${has} ${things} and ${spare} ${others}. ${name} buys ${more} more ${things}. How many ${things} does ${name} have now?`,
    `${has} + ${more}`,
    { spare: [exprFrom(spare)] },
  );
};

export const sharing: Ask = (random) => {
  const [people, each] = [random.pick([2, 4, 5]), random.pick([4, 5, 8, 10, 20])];
  return story(
    `${people * each} ${random.pick(THINGS)} are shared equally between ${people} children. How many does each child get?`,
    `${people * each} ÷ ${people}`,
  );
};

const ASKING: Record<Remainder, string> = {
  'round up': 'How many boxes are needed?',
  'round down': 'How many full boxes are there?',
  'left over': 'How many eggs are left over?',
};

export function packing(remainder: Remainder): Ask {
  return (random) => {
    const size = random.pick([4, 5, 8, 10]);
    const eggs = size * random.int(4, 12) + random.int(1, size - 1);
    const question = `There are ${eggs} eggs. Each box holds ${size} eggs. ${ASKING[remainder]}`;
    return story(question, `${eggs} ÷ ${size}`, { remainder });
  };
}
