import { describe, expect, test } from 'vitest';
import { ClassImport } from '../../src/classroom/class-import';
import { diagnoseClass } from '../../src/classroom/diagnose-class';
import { OpenClasses } from '../../src/classroom/open-classes';
import { classReport } from '../../src/classroom/report/class-report';
import { inMemory } from '../fixtures/device';
import { sample, textFile } from '../fixtures/exports';
import { analyse, classOf } from './classes';

const harder = (name: string) => diagnoseClass([sample(`harder/${name}`)]);
const warningsFor = async (csv: string) => (await diagnoseClass([textFile(csv)])).warnings;
const VERDICTS = ['correct', 'correct', 'incorrect', 'incorrect', 'incorrect', 'blank'];

describe('exports that are easy to misread', () => {
  test.each([
    ['moodle-stack-responses.csv', 'Moodle'],
    ['moodle-cloze-responses.csv', 'Moodle'],
    ['brightspace-attempts-mc.csv', 'Brightspace'],
    ['blackboard-by-user.tsv', 'Blackboard'],
    ['google-forms-es.csv', 'Google Forms'],
    ['google-forms-not-a-quiz-es.csv', 'Table'],
    ['socrative.xlsx', 'Table'],
    ['quizizz.xlsx', 'Table'],
  ])('%s gives three pupils and their answers', async (name, platform) => {
    const { answers, layout, misconceptions } = await harder(name);
    expect(layout).toContain(platform);
    expect(answers.map(({ answer }) => answer)).toEqual(['11/12', '23', '3/7', '35', '3/7', '']);
    expect(answers.map(({ verdict }) => verdict)).toEqual(VERDICTS);
    expect(misconceptions[0].students.join()).toMatch(/Birch.*Cedar/);
  });

  test.each(['zipgrade-full.csv', 'plickers.csv'])('%s is marked by its letters', async (name) => {
    const { answers, warnings } = await harder(name);
    expect(answers.map(({ verdict }) => verdict)).toEqual(VERDICTS);
    expect(warnings).toEqual([expect.stringContaining('are letters')]);
  });

  test.each([
    ['moodle-grades.csv', /only marks.*Responses report/],
    ['kahoot-final-scores-only.xlsx', /only marks.*full report/],
  ])('%s is refused', async (name, message) => {
    await expect(harder(name)).rejects.toThrow(message);
  });

  test('empty tags are an answer, and a row of dashes is no pupil', async () => {
    const { answers } = await harder('tags-stripped.csv');
    expect(answers.slice(2, 4)).toMatchObject([
      { answer: '<b></b>', verdict: 'correct' },
      { answer: '<i></i>' },
    ]);
    const pupils = (await harder('units-row.csv')).answers.map(({ student }) => student);
    expect(new Set(pupils).size).toBe(4);
  });

  test.each([
    'What’s your name?',
    'Please enter your full name',
    '¿Cómo te llamas?',
    'Wer bist du',
  ])('a column headed %s names the pupils, and the time never does', async (heading) => {
    const csv = `Saat,${heading},Work out 1 + 2\n2026/03/26 12:30,Ada,3`.replace(
      'Saat',
      heading === 'Wer bist du' ? 'Saat' : 'Timestamp',
    );
    const { answers } = await diagnoseClass([textFile(csv)]);
    expect(answers).toMatchObject([{ student: 'Ada', verdict: 'correct' }]);
  });
});

describe('a report warns', () => {
  test('of a key that the engine disagrees with', async () => {
    expect((await harder('key-in-brackets.csv')).warnings).toEqual([
      'The key gives (8) for "Work out -5 - 3", but it works out as -8. Check the key.',
    ]);
  });

  test.each([
    ['Name,20 + 7,6 × 7\nA,1,0\nB,1,1\nC,0,1', 'look like marks'],
    ['Name,20 + 7\nAl,B\nBo,c\nCy,A', 'are letters'],
    ['Name,20 + 7\nAl,see photo\nBo,on paper\nCy,27', 'could not be read'],
    ['Name,Who is Euler?\nAl,Me\nBo,Him', 'no right answer'],
    ['Name,20 + 7\nAl,28\nBo,28\nCy,27', 'Most of the class gave 28'],
    ['Name,20 + 7\nAl,28\nBo,28 cm\nCy,28.0\nDi,27', 'Most of the class gave 28'],
  ])('of %j', async (csv, warning) => {
    expect(await warningsFor(csv)).toEqual([expect.stringMatching(new RegExp(warning, 'i'))]);
  });

  test('of nothing in an ordinary class, even one whose answers are small', async () => {
    expect(await warningsFor('Name,3 - 2,5 - 5\nAl,1,0\nBo,1,1\nCy,5,0')).toEqual([]);
  });
});

test('what was not marked counts neither for a pupil nor against them', async () => {
  const classroom = await classOf('Name,20 + 7,Who is Euler?\nAl,27,\nBo,B,Him\nCy,,Me');
  const { pupils, groups } = classReport(classroom, await analyse(classroom));
  expect(pupils.map(({ right, marked }) => `${right}/${marked}`)).toEqual(['1/1', '0/0', '0/1']);
  expect(groups).toEqual([
    { kind: 'check-in', pupils: [2] },
    { kind: 'move-on', pupils: [0] },
    { kind: 'not-marked', pupils: [1] },
  ]);
});

describe('the preview', () => {
  const FIRST = { attempts: 'first' } as const;

  async function importer() {
    const draft = new ClassImport(new OpenClasses((await inMemory()).keeping, () => '2026-03-02'));
    const read = async (csv: string) => {
      await draft.readFiles([{ path: 'file.csv', file: new Blob([csv]) }]);
      return draft.preview(FIRST);
    };
    const save = () =>
      draft.save(FIRST, { className: '8B', title: 'Monday', questions: draft.matchTo(undefined) });
    return { draft, read, save };
  }

  test('lets a teacher say what a column is, and remembers those that name pupils', async () => {
    const { draft, read, save } = await importer();
    await read('Timestamp,Handle,1 + 1,Any worries?\n2026-03-02,ada,2,No');
    await draft.setColumn(1, 'name');
    await draft.setColumn(3, 'other');
    expect((await draft.preview(FIRST)).sample).toEqual([{ name: 'ada', answers: ['2'] }]);
    await expect(draft.setColumn(2, 'other')).rejects.toThrow('At least one column');
    await save();

    const same = await read('Timestamp,Handle,1 + 1,Any worries?\n2026-03-02,bo,3,Yes');
    expect(same.sample).toEqual([{ name: 'bo', answers: ['3'] }]);
    const next = await read('Timestamp,5 + 5,Handle\n2026-03-09,10,ada');
    expect(next.sample).toEqual([{ name: 'ada', answers: ['10'] }]);
  });

  test('asks about a layout that it does not know', async () => {
    const { draft, read } = await importer();
    const unknown = await read('Kim,Soru,Cevap\nAda,1 + 1,2\nAda,2 + 2,5');
    expect(unknown.notes[0]).toContain('does not know this layout');
    await draft.setColumn(1, 'question');
    expect((await draft.preview(FIRST)).sample).toEqual([{ name: 'Ada', answers: ['2', '5'] }]);
  });

  test('notices a file that was added before, even if it was saved again', async () => {
    const { read, save } = await importer();
    expect((await read('Name,1 + 1\nAda,2\nBo,3')).addedBefore).toBeUndefined();
    await save();
    expect((await read('Name;1 + 1\r\nBo;3\r\nAda;2')).addedBefore).toContain('8B on 2026-03-02');
    expect((await read('Name,1 + 1\nCy,2\nDi,3')).addedBefore).toBeUndefined();
  });
});
