import { expect, test } from 'vitest';
import { jsonLines, whywrong } from './run-cli';

const history = [
  { question: '2/3 + 1/4', answer: '3/7' },
  { question: '3/4 + 2/5', answer: '5/9' },
];

test('answers each line, and a bad one does not stop the rest', async () => {
  const input = jsonLines(
    { topics: ['Fractions'] },
    { topics: ['Cookery'] },
    { history },
    { topics: ['Fractions'], history },
  );
  const { status, json, out } = await whywrong(['practise', '-', '--json', '--seed', '4'], input);
  expect(json()).toMatchObject([
    { next: expect.stringMatching(/\d\/\d/), held: [] },
    { error: expect.stringContaining('Cookery') },
    { error: '"topics" is missing.' },
    { next: expect.any(String), held: ['adds-tops-and-bottoms'] },
  ]);
  expect(status).toBe(1);
  expect((await whywrong(['practise', '-', '--json', '--seed', '4'], input)).out).toBe(out);
});

test('says it in words without --json', async () => {
  const { out } = await whywrong(['practise', '-'], jsonLines({ topics: ['Fractions'], history }));
  expect(out).toMatch(/^The student thinks: To add fractions.*\nAsk next: /);
});
