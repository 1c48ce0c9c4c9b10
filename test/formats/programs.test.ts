import { randomBytes } from 'node:crypto';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readResults } from '../../src/formats/results/read-results';
import type { Results } from '../../src/formats/results/results';
import { writeWorkbook } from '../../src/formats/sheets/write-sheets';
import { sample } from '../fixtures/exports';

const zipOf = (files: Record<string, string | Uint8Array>) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, content]) => [
        path,
        typeof content === 'string' ? strToU8(content) : content,
      ]),
    ),
  );
const readZip = (files: Parameters<typeof zipOf>[0]) =>
  readResults([{ path: 'work.zip', bytes: zipOf(files) }]);

const programsOf = ({ pupils, questions, responses }: Results) =>
  responses.map(({ pupil, question, answer }) => [
    pupils[pupil].name,
    questions[question].label,
    answer,
  ]);
const programOf = (results: Results, name: string) =>
  programsOf(results).find(([pupil]) => pupil === name)?.[2];

test.each([
  [
    'moodle-submissions.zip',
    ['Participant 9005', 'Pupil 01', 'Pupil 02', 'Pupil 03', 'Pupil 04'],
    'Pupil 04',
  ],
  [
    'canvas-submissions.zip',
    ['01pupil', '02pupil', '03pupil', '05pupil', '06pupil', 'Anonymous aB3xZ'],
    'Anonymous aB3xZ',
  ],
  ['github-classroom.zip', ['pupil-01', 'pupil-02', 'pupil-03', 'pupil-04'], 'pupil-04'],
  ['progsnap2.zip', ['Pupil 01', 'Pupil 02', 'Pupil 03', 'Pupil 04'], 'Pupil 04'],
])('%s has one exercise, and a program for each pupil', async (name, pupils, withTabs) => {
  const results = await readResults([sample(name)]);
  expect(results.pupils.map((pupil) => pupil.name)).toEqual(pupils);
  expect(results.questions).toHaveLength(1);
  expect(programOf(results, withTabs)).toBe(
    'def total(xs):\n\ts = 0\n\tfor x in xs:\n\t\ts += x\n\tprint(s)\n',
  );
});

test('a typed entry keeps its indentation, and a notebook gives its code', async () => {
  const results = await readResults([sample('canvas-submissions.zip')]);
  expect(programOf(results, '06pupil')).toBe('def total(xs):\n    return xs[0] + xs[1]\n');
  expect(programOf(results, '05pupil')).toContain('        return s');
});

test('the teacher’s pytest file becomes the exercise’s tests, and is nobody’s work', async () => {
  const { questions, skipped } = await readResults([sample('github-classroom.zip')]);
  expect(questions[0].tests).toContain('def test_total():');
  expect(skipped).toHaveLength(8);
});

test('starter files and .git are left out, and several files are several exercises', async () => {
  const files = ['al', 'bo', 'cy'].flatMap((name) => [
    [`8B/${name}/one.py`, `a = '${name}'`],
    [`8B/${name}/Two.py`, `b = '${name}'`],
    [`8B/${name}/helpers.py`, 'GIVEN = 1'],
    [`8B/${name}/.git/hooks/hook.py`, 'pass'],
  ]);
  const results = await readZip(Object.fromEntries(files));
  expect(programsOf(results).filter(([name]) => name === 'bo')).toEqual([
    ['bo', 'one', "a = 'bo'"],
    ['bo', 'two', "b = 'bo'"],
  ]);
  expect(results.skipped.map(({ source }) => source)).toEqual(
    ['al', 'bo', 'cy'].map((name) => `8B/${name}/helpers.py`),
  );
  expect(results.notes[0]).toContain(': 3.');
});

test('a zip inside a zip is opened, and one pupil’s bad file does not stop the rest', async () => {
  const results = await readZip({
    'leesam_1_10_work.zip': zipOf({ 'src/main.py': 'x = 1' }),
    'rayal_2_11_work.zip': 'PK\x03\x04 cut short',
    'foxjo_3_12_big.py': '#'.repeat(200_001),
    'kimli_4_13_a.ipynb': '{',
  });
  expect(programsOf(results)).toEqual([['leesam', 'main', 'x = 1']]);
  expect(results.skipped.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('200 kB'),
    expect.stringContaining('notebook'),
    'A zip that could not be opened',
  ]);
});

test('loose files are one pupil each', async () => {
  const files = ['Sam Lee.py', 'Al.py'].map((path) => ({ path, bytes: strToU8('x = 1') }));
  expect((await readResults(files)).pupils).toEqual([{ name: 'Al' }, { name: 'Sam Lee' }]);
});

test('ProgSnap2 may keep its programs in one table', async () => {
  const results = await readZip({
    'MainTable.csv':
      'SubjectID,EventType,CodeStateID,ProblemID\nS1,Compile,a,p\nS1,Submit,a,p\nS2,Submit,z,p',
    'CodeStates/CodeStates.csv': 'CodeStateID,Code\na,"if x:\n    y()"',
  });
  expect(programsOf(results)).toEqual([['S1', 'p', 'if x:\n    y()']]);
  expect(results.skipped.map(({ reason }) => reason)).toEqual([
    'Not a submission',
    'Its program is missing',
  ]);
});

test('a zip with no programs, or one too large to unpack, is refused', async () => {
  await expect(readZip({ 'a.docx': 'x', 'b.docx': 'y' })).rejects.toThrow('No Python programs');

  // Enough packed bytes for the size that it will claim to be believable.
  const bytes = zipOf({ 'a.py': randomBytes(250_000) });
  const directory = Buffer.from(bytes).lastIndexOf('PK\x01\x02');
  new DataView(bytes.buffer).setUint32(directory + 24, 200_000_001, true);
  await expect(readResults([{ path: 'a.zip', bytes }])).rejects.toThrow('200 MB');
});

test.each([
  ['python-flat-with-tests.zip', 'assert total([]) == 0'],
  ['python-unittest.zip', 'unittest.TestCase'],
  ['python-import-module.zip', 'import total'],
  ['python-same-right-program.zip', undefined],
  ['python-freely-named.zip', undefined],
])('%s is one exercise by twelve pupils', async (name, tests) => {
  const { pupils, questions, responses } = await readResults([sample(`harder/${name}`)]);
  expect([pupils.length, questions.length, responses.length]).toEqual([12, 1, 12]);
  expect(questions[0].tests).toEqual(tests && expect.stringContaining(tests));
  expect(responses.every(({ answer }) => answer.startsWith('def total'))).toBe(true);
});

const SCRIPTS = { 'Al.py': 'a = 1', 'Bo.py': 'b = 1', 'Cy.py': 'c = 1' };

test('a table of cases and a model solution are found beside the programs', async () => {
  const { questions, pupils } = await readZip({
    ...SCRIPTS,
    'cases.csv': 'Input,Expected output\n"2\n3","  *\n5"',
    'model solution.py': 'print(5)',
  });
  expect(pupils).toHaveLength(3);
  expect(questions[0]).toMatchObject({
    cases: [{ input: '2\n3', output: '  *\n5' }],
    solution: 'print(5)',
  });
});

test('a table of cases may be a workbook', async () => {
  const workbook = await writeWorkbook([
    { name: 'Notes', rows: [['Week 1']] },
    {
      name: 'Cases',
      rows: [
        ['Input', 'Output'],
        ['2\n3', 5],
        [0.1, 'Small, "very"'],
      ],
    },
  ]);
  const { questions } = await readZip({ ...SCRIPTS, 'cases.xlsx': workbook });
  expect(questions[0].cases).toEqual([
    { input: '2\n3', output: '5' },
    { input: '0.1', output: 'Small, "very"' },
  ]);
});

test('tests that are not run say why, and a program may be called test.py', async () => {
  const { questions, skipped, pupils, notes } = await readZip({
    'al/test.py': 'a = 1',
    'bo/solution.py': 'b = 1',
    'cy/work.py': 'c = 1',
    'cy/test_work.py': 'assert c == 1',
    'test_all.py': 'import subprocess\ndef test_it():\n    pass',
  });
  expect(pupils).toHaveLength(3);
  expect(questions).toEqual([{ label: 'test', question: 'test' }]);
  expect(skipped.map(({ reason }) => reason).join()).toMatch(/one pupil’s own.*need subprocess/);
  expect(notes.join()).toContain('are not run');
});

test('asserts that most programs end with are the exercise’s tests', async () => {
  const program = (body: string) => `def f():\n    ${body}\nassert f() == 1\n`;
  const { questions } = await readZip({ 'Al.py': program('pass'), 'Bo.py': program('return 1') });
  expect(questions[0].tests).toBe('assert f() == 1');
});
