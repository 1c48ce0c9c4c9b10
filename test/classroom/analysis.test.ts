import { describe, expect, test } from 'vitest';
import { applyEdit } from '../../src/classroom/edits';
import { notesOn, withAttempts, withQuestions } from '../../src/classroom/prepare-import';
import { matchPupils } from '../../src/classroom/pupils';
import { classReport } from '../../src/classroom/report/class-report';
import { namesOf } from '../../src/classroom/report/names';
import { measureDetection } from '../../src/classroom/simulated/measure-detection';
import { readResults } from '../../src/formats/results/read-results';
import type { Identity } from '../../src/formats/results/results';
import { textFile } from '../fixtures/exports';
import { analyse, classOf, MARKING } from './classes';

const ADDS = 'adds-tops-and-bottoms';
const QUIZ = `Name,1/2 + 1/3,2/3 + 1/4,Expand 2(x + 3)
Ann,2/5,3/7,2x + 6
Bob,2/5,11/12,2x + 91
Cy,5/6,11/12,2X+91
Di,5/6,11/12,2x + 6`;

describe('the evidence', () => {
  test('is a pattern on two answers and weak on one', async () => {
    const classroom = await classOf(QUIZ);
    const report = classReport(classroom, await analyse(classroom));
    expect(report.beliefs).toMatchObject([{ id: ADDS, pattern: [0], weak: [1] }]);
    expect(report.pupils[1].holdings).toMatchObject([{ matches: 1, chances: 2 }]);
    expect(report.groups).toEqual([
      { kind: 'belief', id: ADDS, pupils: [0, 1] },
      { kind: 'check-in', pupils: [2] },
      { kind: 'move-on', pupils: [3] },
    ]);
  });

  test('calls one match among many right answers a slip', async () => {
    const bottoms = [3, 5, 7, 9, 11, 13];
    const questions = bottoms.map((bottom) => `1/2 + 1/${bottom}`);
    const answers = bottoms.map((bottom) => `${bottom + 2}/${2 * bottom}`).with(0, '2/5');
    const { beliefs, pupils } = await analyse(await classOf(`Name,${questions}\nAnn,${answers}`));
    expect(beliefs).toEqual([]);
    expect(pupils.get(0)!.holdings).toMatchObject([{ id: ADDS, strength: 'slip' }]);
  });

  test('on simulated classes finds 90% of planted beliefs, and accuses under 3% of the rest', async () => {
    const counts = await measureDetection(
      { classes: 25, pupils: 40, prevalence: 0.15, slips: 'wide' },
      1,
      MARKING,
    );
    expect(counts.planted).toBeGreaterThan(500);
    expect(counts.reported / counts.planted).toBeGreaterThanOrEqual(0.9);
    expect(counts.accused / counts.clean).toBeLessThanOrEqual(0.03);
  });
});

test('a ruling holds for all identical answers, until it is undone', async () => {
  const classroom = await classOf(QUIZ);
  const { unexplained } = classReport(classroom, await analyse(classroom)).answers;
  expect(unexplained).toMatchObject([{ pupils: [1, 2] }]);

  const { given } = unexplained[0];
  const ruled = applyEdit(classroom, {
    kind: 'rule',
    given,
    decision: { kind: 'belief', id: 'own', belief: 'Guesses.' },
  });
  const report = classReport(ruled, await analyse(ruled));
  expect(report.beliefs[1]).toMatchObject({ id: 'own', weak: [1, 2] });
  expect(report.about.get('own')?.belief).toBe('Guesses.');
  expect(report.answers.unexplained).toEqual([]);
  expect(applyEdit(ruled, { kind: 'rule', given, decision: null })).toEqual(classroom);
});

describe('pupils', () => {
  const match = (known: Identity[], newcomers: Identity[]) =>
    matchPupils(
      known.map((identity, id) => ({ id, identities: [identity] })),
      newcomers,
    );

  test.each<[Identity, Identity, boolean]>([
    [{ name: 'Sam Lee', email: 's@x.org' }, { name: 's@x.org', email: 's@x.org' }, true],
    [{ name: 'Sam Lee' }, { name: 'sam.lee@x.org', email: 'sam.lee@x.org' }, true],
    [{ name: 'Zoë Lee' }, { name: 'leezoe', id: '7' }, true],
    [{ name: 'leezoe', id: '7' }, { name: 'Zoe Lee' }, true],
    [{ name: 'Sam Lee', id: '7' }, { name: '7', id: '7' }, true],
    [{ name: '7', id: '7' }, { name: 'Sam Lee', id: '7' }, true],
    [{ name: 'Sam Lee', id: '1' }, { name: 'Al Ray', id: '1' }, false],
    [{ name: 'Sam Lee', email: 'a@x.org' }, { name: 'Sam Lee', email: 'b@x.org' }, false],
    [{ name: 'Anonymous 1', anonymous: true }, { name: 'Anonymous 1', anonymous: true }, false],
  ])('%j and %j: %s', (known, newcomer, isSame) => {
    expect(match([known], [newcomer])).toEqual([isSame ? 0 : undefined]);
  });

  test('with one name are matched by id, or not at all', () => {
    const twins = ['1', '2'].map((id) => ({ name: 'Sam Lee', id }));
    expect(match(twins, twins.toReversed())).toEqual([1, 0]);
    expect(match(twins, [{ name: 'Sam Lee' }])).toEqual([undefined]);
  });

  test('can be merged and separated again', async () => {
    const classroom = await classOf('Name,1/2 + 1/3\nSam Lee,2/5', 'Name,2/3 + 1/4\nxX_sam,3/7');
    const merged = applyEdit(classroom, { kind: 'merge', pupil: 1, into: 0 });
    expect([...(await analyse(merged, 1)).pupils.keys()]).toEqual([0]);
    expect(applyEdit(merged, { kind: 'separate', pupil: 1 })).toEqual(classroom);
    expect(applyEdit(merged, { kind: 'delete-pupil', pupil: 0 })).toMatchObject({
      pupils: [],
      sittings: [],
    });
  });

  test('have hidden names that give nothing away', async () => {
    const names = [...namesOf((await classOf(QUIZ)).pupils, true).values()];
    expect(names.sort()).toEqual([1, 2, 3, 4].map((number) => `Pupil #${number}`));
  });
});

describe('an import', () => {
  test('keeps the chosen attempt and lists the other', async () => {
    const results = await readResults([textFile('Name,2 + 2\nSam,5\nSam,4')]);
    expect(withAttempts(results, 'first')).toMatchObject({
      responses: [{ answer: '5' }],
      skipped: [{ source: 'Row 3 (Sam)' }],
    });
    expect(withAttempts(results, 'last').responses).toMatchObject([{ answer: '4' }]);
  });

  test('says so when a spreadsheet has made an answer into a date, and does not call it wrong', async () => {
    const csv = 'Name,1/2 + 1/3\nSam,5/6/2026';
    expect(notesOn(await readResults([textFile(csv)]))[0]).toContain('"5/6/2026" (Row 2)');
    expect((await analyse(await classOf(csv))).answers[0].verdict).toBe('unreadable');
  });

  test('marks a time when the question asks for one', async () => {
    const { answers } = await analyse(
      await classOf('Name,When does it start?\nKey,13:15\nSam,09:15\nAl,n/a'),
    );
    expect(answers.map(({ verdict }) => verdict)).toEqual(['incorrect', 'blank']);
  });

  test('takes missing questions in order, and refuses a list of another length', () => {
    const questions = [
      { label: 'Q1', question: '' },
      { label: 'Q2', question: 'Days in a week' },
    ];
    const given = [{ question: '1 + 1' }, { question: 'days in a week', correct: '7' }];
    expect(withQuestions(questions, given)).toMatchObject([
      { question: '1 + 1' },
      { correct: '7' },
    ]);
    expect(() => withQuestions(questions, [...given, ...given])).toThrow('2 questions, but 4');
  });
});
