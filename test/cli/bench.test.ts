import { expect, test } from 'vitest';
import { BELIEFS } from '../fixtures/beliefs';
import { saved, scratch, serving, whywrong } from './run-cli';

const HEADER =
  'QuestionId,ConstructId,CorrectAnswer,QuestionText,AnswerAText,AnswerBText,AnswerCText,' +
  'AnswerDText,MisconceptionBId';
const KINDS = [
  '\\( \\frac{2}{3}+\\frac{1}{4}= \\),11/12,3/7,1/2,5,tops',
  'What perimeter has the rectangle that is drawn?,28,45,14,4,area',
  // The key is wrong on purpose.
  '\\( 6+7= \\),14,42,1,67,',
];
const rows = Array.from({ length: 60 }, (_, n) => `${n},${n % 30},A,${KINDS[n % 3]}`);
saved('eedi/train.csv', [HEADER, ...rows].join('\n'));
saved(
  'eedi/misconception_mapping.csv',
  ['id,belief', ...BELIEFS.map(({ id, belief }) => `${id},${belief}`)].join('\n'),
);

async function bench(...args: string[]) {
  const run = await whywrong(['bench', '--data', scratch, '--json', ...args]);
  expect(run.status, run.err).toBe(0);
  return run.json()[0];
}

test('coverage counts agreement, and lists failures only when asked', async () => {
  const result = await bench('coverage', '--split', 'train', '--failures');
  const listed = (kind: string) => result.failures.filter((one: any) => one.kind === kind).length;
  expect(Math.min(result.agrees, result.disagrees)).toBeGreaterThan(0);
  expect(listed('disagrees')).toBe(result.disagrees);
  expect(listed('not-worked-out')).toBe(result.questions - result.workedOut);
  expect(await bench('coverage', '--data', 'eedi')).not.toHaveProperty('failures');
});

test("coincidence on the catalogue's own questions is rare, and never on a right answer", async () => {
  const [own, eedi] = (await bench('coincidence', '--split', 'train', '--limit', '100')).results;
  expect((own.singles + own.pairs) / own.nearMisses).toBeLessThanOrEqual(0.1);
  expect([own.rightWithFinding, eedi.rightWithFinding]).toEqual([0, 0]);
});

test('children are split in two, and only the training part has its failures listed', async () => {
  const answers = Array.from({ length: 12 }, (_, child) => [
    { child, question: '2/7 + 3/4', answer: '5/11', right: false },
    { child, question: '2/7 + 3/4', answer: '61', right: false },
    { child, question: '2/7 + 3/7', answer: '5/7', right: true },
  ]);
  saved(
    'children/answers.jsonl',
    answers
      .flat()
      .map((one) => JSON.stringify(one))
      .join('\n'),
  );
  const { train, validation } = await bench('children', '--split', 'train', '--failures');
  expect(train.children + validation.children).toBe(12);
  for (const { children, wrong, right } of [train, validation]) {
    expect(children).toBeGreaterThan(0);
    expect(wrong).toMatchObject({ total: 2 * children, replayed: children });
    expect(right).toEqual({ total: children, markedWrong: 0, withFinding: 0 });
  }
  expect(train.failures).toHaveLength(train.children);
  expect(validation).not.toHaveProperty('failures');
});

test("word problems count a method as right only if it is the book's", async () => {
  const problems = Array.from({ length: 30 }, (_, index) => ({
    question: `Pia, with ${index + 62} conkers, has 17 more than Kit. How many has Kit?`,
    key: `${index + 45}`,
    calculation: index % 2 ? `( ${index + 62} - 17 )` : `( ${index + 40} + 5 )`,
  }));
  saved('word-problems/svamp.jsonl', problems.map((one) => JSON.stringify(one)).join('\n'));
  const args = ['--split', 'train', '--failures'];
  const { questions, offered, right, failures } = await bench('word-problems', ...args);
  expect(offered).toBe(questions);
  expect(right).toBeGreaterThan(0);
  expect(failures).toHaveLength(offered - right);
  expect(failures.map(({ answer }) => answer.includes('+'))).not.toContain(false);
});

test('speed gives a ratio to the peer', async () => {
  const { diagnosis, peerOnKey } = await bench('speed', '--split', 'train', '--limit', '6');
  expect(peerOnKey.ratio).toBe(diagnosis.medianMs / peerOnKey.medianMs);
});

test('eedi scores both splits, and a model that always says 45 fails on random answers', async () => {
  const content =
    '{"reasoning": "r", "misconception": "Multiplies the two sides.", "answer": "45"}';
  const endpoint = await serving((_, response) => {
    response.end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  const args = ['--split', 'train', '--part', 'ranking', '--endpoint', endpoint];
  const { rows, cycle, overhead } = await bench('eedi', ...args);
  expect(rows).toHaveLength(8);
  for (const { all, seen, unseen } of rows) {
    expect(all.items).toBe(seen.items + unseen.items);
    expect(all.map25).toEqual({ value: 1, low: 1, high: 1 });
  }
  expect(cycle.real['same-answer']).toBeGreaterThan(cycle.random['same-answer']);
  expect(overhead.generation.pairs).toBe(20);
});

test("eedi runs MISTAKE's evaluations, and counts what the rules leave unanswered", async () => {
  const { mistake } = await bench(
    'eedi',
    '--split',
    'train',
    '--part',
    'mistake',
    '--limit',
    '12',
    '--seeds',
    '2',
  );
  const [solving, , inference] = mistake.scores;
  expect(mistake.scores).toHaveLength(7);
  expect(solving).toMatchObject({ measure: 'solving', items: 24, standardError: 0 });
  // They can solve one kind of question of the three, and cannot see the rectangle.
  expect(solving.mean).toBeGreaterThan(0);
  expect(solving.mean * solving.items + solving.abstained).toBeCloseTo(24);
  expect(inference.mean).toBeGreaterThan(0);
  expect(inference.abstained).toBeGreaterThan(0);
});

test("generate keeps to Eedi's training rows, and a benchmark leaves out what it has seen", async () => {
  const args = ['generate', 'eedi/train.csv', '--split', 'train', '--out', 'seen.jsonl', '--json'];
  const [{ questions }] = (await whywrong(args)).json();
  expect(questions).toBe((await bench('coverage', '--split', 'train')).questions);
  expect(questions).toBeLessThan(rows.length);

  const scoring = ['bench', 'eedi', '--data', scratch, '--part', 'mistake'];
  const run = await whywrong([...scoring, '--unseen-by', 'seen.jsonl']);
  expect(run.err).toContain('seen.jsonl holds all of these questions');
});
