import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { SAMPLE_QUESTIONS, samplePath } from '../fixtures/exports';
import { jsonLines, saved, scratch, serving, whywrong } from './run-cli';

const classOf = async (...args: string[]) =>
  (await whywrong(['class', ...args, '--json'])).json()[0];

describe('class', () => {
  test('marks again, counts first attempts, and names who holds what', async () => {
    const { answers, misconceptions, skipped } = await classOf(
      samplePath('canvas-classic-student-analysis.csv'),
    );
    expect(answers).toHaveLength(24);
    expect(answers[4]).toMatchObject({
      student: 'Pupil 02',
      question: SAMPLE_QUESTIONS[0],
      answer: '2/5',
      verdict: 'incorrect',
    });
    expect(answers[4].findings[0].id).toBe('adds-tops-and-bottoms');
    expect(answers.filter((one: any) => one.markedDown).map((one: any) => one.answer)).toEqual([
      '2x + 6',
      '−8',
      '0.060',
      '10/12',
      '6+2X',
    ]);
    expect(misconceptions[0]).toMatchObject({
      id: 'adds-tops-and-bottoms',
      students: ['Pupil 02', 'Pupil 03'],
    });
    expect(misconceptions).toContainEqual(
      expect.objectContaining({ id: 'multiplies-only-the-first-term', students: ['Pupil 02'] }),
    );
    expect(skipped).toMatchObject([{ source: 'Row 8 (Pupil 02)' }]);
  });

  test('asks for questions that the file lacks, and reads its own export', async () => {
    const file = samplePath('moodle-responses-default.csv');
    expect(await whywrong(['class', file])).toMatchObject({
      status: 2,
      out: '',
      err: expect.stringContaining('--questions'),
    });

    const exported = join(scratch, 'marked.csv');
    const first = await classOf(
      file,
      '--questions',
      saved('questions.txt', SAMPLE_QUESTIONS.join('\n')),
      '--export',
      exported,
    );
    expect(first.misconceptions[0].students).toEqual(['Pupil 02', 'Pupil 03']);
    expect((await classOf(exported)).misconceptions).toEqual(first.misconceptions);
  });

  const holders = ({ misconceptions }: any) =>
    Object.fromEntries(misconceptions.map(({ id, students }: any) => [id, students]));

  test('reads programs that have no tests, and leaves them unmarked', async () => {
    const result = await classOf(samplePath('moodle-submissions.zip'));
    expect(holders(result)).toEqual({
      'return-waits-for-the-loop': ['Participant 9005', 'Pupil 02'],
      'starting-value-runs-once': ['Pupil 03'],
      'print-gives-the-value-back': ['Pupil 04'],
    });
    expect(new Set(result.answers.map(({ verdict }: any) => verdict))).toEqual(
      new Set(['unmarked']),
    );
  });

  test('runs a folder of programs against the teacher’s tests', async () => {
    saved('8B/Ann.py', 'def double(n):\n    return n * 2\n');
    saved('8B/Bob.py', 'def double(n):\n    print(n * 2)\n');
    const { answers } = await classOf(
      '8B',
      '--tests',
      saved('asserts.py', 'assert double(4) == 8'),
    );
    expect(answers).toMatchObject([
      { student: 'Ann', verdict: 'correct', findings: [] },
      {
        student: 'Bob',
        verdict: 'incorrect',
        findings: [{ id: 'print-gives-the-value-back', evidence: 'replayed' }],
      },
    ]);
  });

  test('reads standard input, and writes for people', async () => {
    const { out } = await whywrong(['class', '-'], 'Name\t1/2 + 1/3\t2/3 + 1/4\nAnn\t2/5\t3/7');
    expect(out).toMatch(/1\. Pupils think: To add fractions.*\n {2}A pattern: Ann/);
  });
});

test('distractors gives up to three wrong answers for each line, and never the key', async () => {
  const input = jsonLines(
    { question: '2/3 + 1/4' },
    { question: 'Capital of Peru', correct: 'Lima' },
    { question: '2/3 + 1/4', correct: '3/7' },
    {},
  );
  const { json, status } = await whywrong(['distractors', '-', '--json'], input);
  const [fractions, words, oddKey, empty] = json();
  expect(fractions.distractors.length).toBeLessThanOrEqual(3);
  expect(fractions.distractors.every((one: any) => one.isLikely)).toBe(true);
  expect(fractions.distractors).toContainEqual(
    expect.objectContaining({ answer: '3/7', id: 'adds-tops-and-bottoms' }),
  );
  expect(words).toEqual({ distractors: [] });
  expect(oddKey.distractors.map((one: any) => one.answer)).not.toContain('3/7');
  expect([empty.error, status]).toEqual(['"question" is missing.', 1]);
});

test("class uses a model's reading only where it gives the key, and sends no answer", async () => {
  let sent = '';
  const url = await serving(async (request, response) => {
    sent += await text(request);
    const content = JSON.stringify({ calculation: '3 + 5^2' });
    response.end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  const [keyed, bare] = ['blicket', 'tove'].map(
    (it) => `A zorble has 3 wugs and 5 feps. Name its ${it}.`,
  );
  const results = saved('zorbles.csv', `Name,${keyed},${bare}\nAda,13,13\nBen,28,28`);
  const bank = saved('zorble-bank.csv', `Question,Right answer\n${keyed},28`);
  const { answers } = await classOf(results, '--bank', bank, '--endpoint', url);
  expect(answers.slice(0, 2)).toMatchObject([
    {
      verdict: 'incorrect',
      findings: expect.arrayContaining([expect.objectContaining({ evidence: 'replayed' })]),
    },
    { verdict: 'unmarked' },
  ]);
  expect(sent).not.toMatch(/Ada|13|28/);
});
