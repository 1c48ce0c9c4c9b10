import { seededRandom } from '../../domain/random';
import { demoPupils, drawBeliefs, type DemoSitting } from './demo-class';
import { APPLIES_BELIEF, simulatedResults } from './simulate-class';

const SEED = 3;
const SHARES = { earlyReturn: 0.35, resetInLoop: 0.25, printsResult: 0.2, lostResult: 0.15 };
const NAMES = ['result', 'answer', 'out', 'found'];

/** Each is written with the name `result`. */
const EXERCISES = [
  { name: 'total', input: 'prices', start: '0', item: 'price', step: 'result += price' },
  { name: 'letters', input: 'words', start: '0', item: 'word', step: 'result += len(word)' },
  {
    name: 'shout',
    input: 'words',
    start: '[]',
    item: 'word',
    step: 'result.append(word)',
    method: 'upper',
  },
];

function programFor(
  { name, input, start, item, step, method }: (typeof EXERCISES)[number],
  applied: string[],
): string {
  const has = (belief: keyof typeof SHARES) => applied.includes(belief);
  const call = `${item}.${method}()`;
  const lines = [
    `def ${name}(${input}):`,
    !has('resetInLoop') && `    result = ${start}`,
    `    for ${item} in ${input}:`,
    has('resetInLoop') && `        result = ${start}`,
    method && `        ${has('lostResult') ? call : `${item} = ${call}`}`,
    `        ${step}`,
    `    ${has('earlyReturn') ? '    ' : ''}${has('printsResult') && !has('earlyReturn') ? 'print(result)' : 'return result'}`,
    '',
    `print('It gives', ${name}(${input === 'prices' ? '[4, 7, 2]' : "['hello', 'there']"}))`,
  ];
  return `${lines.filter((line) => typeof line === 'string').join('\n')}\n`;
}

/** Three exercises by one simulated class. They have no tests, so the demo opens without starting Python. */
export function pythonDemo(): DemoSitting[] {
  const random = seededRandom(SEED);
  const pupils = demoPupils();
  const programs = pupils.map(() => {
    const [beliefs, ownName] = [drawBeliefs(SHARES, random), random.pick(NAMES)];
    return EXERCISES.map((exercise) => {
      const applied = beliefs.filter(() => random.next() < APPLIES_BELIEF);
      return programFor(exercise, applied).replaceAll('result', ownName);
    });
  });
  const questions = EXERCISES.map(({ name }) => ({ label: name, question: name }));
  return [
    { title: 'Lists and loops', results: simulatedResults('python', pupils, questions, programs) },
  ];
}
