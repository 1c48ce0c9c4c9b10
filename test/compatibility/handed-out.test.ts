// Quizzes, links, hand-ins and department files as they were first written. Never write one again.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { restoreBackup } from '../../src/adapters/backup/backup-file';
import { Analyses, type MarkingHost } from '../../src/classroom/analyses';
import { ClassViews } from '../../src/classroom/class-views';
import { OpenClasses } from '../../src/classroom/open-classes';
import { diagnoseKnown } from '../../src/department/diagnose-known';
import { mine } from '../../src/explain/mine';
import { readHandIn } from '../../src/formats/quiz/hand-in';
import { paperOf, unpackPaper } from '../../src/formats/quiz/paper';
import { readOwnQuiz } from '../../src/formats/quiz/quiz-file';
import { readShortCode } from '../../src/formats/quiz/short-code';
import { MARKING } from '../classroom/classes';
import { CLOCK, inMemory } from '../fixtures/device';
import { testParser } from '../python/test-parser';
import { testRunner } from '../python/test-runner';

const tools = { parser: await testParser(), runner: testRunner() };
const fixture = (name: string) => readFileSync(`test/fixtures/store/version-1-${name}`);

async function expectTheDepartment(classes: OpenClasses) {
  const knowledge = await classes.knowledge.current();
  const beliefIn = (question: string, answer: string) =>
    diagnoseKnown({ question, answer }, knowledge).findings[0]?.belief;
  expect(beliefIn('How many lines of symmetry has the shape on the board?', '4')).toBe(
    'Every diagonal is a line of symmetry.',
  );
  expect(beliefIn('A coat costs £60. Its price goes up by 5%. What does it cost now?', '3')).toBe(
    'The rise is the new price.',
  );
}

test('a link still opens, and its hand-ins still fit the quiz file', () => {
  const { link, linkWithKey, handIn, shortCode, answers } = JSON.parse(
    String(fixture('hand-out.json')),
  );
  const quiz = readOwnQuiz(fixture('quiz.json'));
  expect(quiz.questions.map(({ task }) => task === undefined)).toEqual([false, false]);
  expect(unpackPaper(linkWithKey).questions).toHaveLength(2);
  for (const paper of [paperOf(quiz), unpackPaper(link)]) {
    expect(readHandIn(paper, handIn)).toMatchObject({ name: 'Zoë Li', answers });
    expect(readShortCode(paper, shortCode)).toMatchObject({ answers });
  }
});

test('a department file still imports', async () => {
  const classes = new OpenClasses((await inMemory()).keeping, () => '2026-03-02');
  await classes.department.importFile(new Blob([fixture('department.json')]));
  await expectTheDepartment(classes);
});

test('a backup with typed-in papers and a department opens whole', async () => {
  const { store, keeping } = await inMemory();
  await restoreBackup(fixture('department.zip'), store);
  const classes = new OpenClasses(keeping, () => '2026-03-02');
  await expectTheDepartment(classes);

  const { id } = (await classes.list()).classes.find(({ name }) => name === '8B')!;
  const host = { mine: MARKING.mine, onProgress() {} };
  const views = new ClassViews(classes, new Analyses(CLOCK));
  const { names, report } = await views.view({ id, hideNames: false, settings: {} }, host);
  expect([...names.values()]).toEqual(['Ada Ng', 'Bo Li', 'Cy Roy']);
  expect(report!.beliefs.map((belief) => belief.id).sort()).toEqual([
    'adds-tops-and-bottoms',
    'works-left-to-right',
  ]);
});

test('a backup keeps its cases and model solution, and its named repair is still found', async () => {
  const { store, keeping } = await inMemory();
  await restoreBackup(fixture('python.zip'), store);
  const classes = new OpenClasses(keeping, () => '2026-03-02');
  const [{ id }] = (await classes.list()).classes;
  const host: MarkingHost = { mine: (programs) => mine(programs, tools), onProgress() {} };
  const views = new ClassViews(classes, new Analyses(CLOCK));
  const { exercises, report } = await views.view({ id, hideNames: false, settings: {} }, host);
  expect(exercises).toMatchObject([
    {
      cases: [{ input: '-4', output: 'ice' }, { input: '9' }],
      solution: "print('water')",
      exact: true,
    },
  ]);
  expect(report!.beliefs.map((row) => report!.about.get(row.id)?.belief)).toEqual([
    'The sign points at the larger number.',
  ]);
});
