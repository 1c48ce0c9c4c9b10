import { expect, test } from 'vitest';
import { saved, whywrong } from './run-cli';

test('a quiz’s letters come back as its beliefs, in maths and in Python', async () => {
  const catalogue = (await whywrong(['catalogue', '--json'])).json();
  const ids = ['adds-tops-and-bottoms', catalogue.find((one) => one.subject === 'python').id];
  const made = await whywrong(['quiz', '--belief', ...ids, '--json']);
  const letters = made.json()[0].questions.map(({ options }: any, place: number) => {
    return 'ABCD'[options.findIndex(({ belief }: any) => belief === ids[place])];
  });

  const args = ['class', '-', '--quiz', saved('quiz.json', made.out), '--json'];
  const [{ answers, warnings }] = (await whywrong(args, `Name,Q1,Q2\nAda,${letters}`)).json();
  expect(answers.map(({ findings }: any) => findings[0].id)).toEqual(ids);
  expect(warnings).toEqual([]);
});

test('topics take turns, and the same seed gives the same quiz', async () => {
  const args = ['quiz', '--topic', 'fractions', 'Decimals', '--count', '2', '--seed', '7'];
  const { out } = await whywrong(args);
  expect(out).toMatch(/^Quiz\n\n1\. .*\d\/\d[^]*\n2\. .*\d\.\d/);
  expect((await whywrong(args)).out).toBe(out);
});

test.each([
  [['quiz'], '--belief or --topic'],
  [['quiz', '--belief', 'nonesuch'], 'No misconception has the id "nonesuch"'],
  [['quiz', '--topic', 'Cookery'], 'The topics are: '],
])('%j is a wrong call', async (args, message) => {
  const { status, err } = await whywrong(args);
  expect([status, err]).toEqual([2, expect.stringContaining(message)]);
});
