import { beforeEach, describe, expect, test } from 'vitest';
import { diagnoseClass } from '../../src/classroom/diagnose-class';
import { OpenClasses } from '../../src/classroom/open-classes';
import { namesIn } from '../../src/classroom/quiz/class-list';
import { Collecting, type Collection } from '../../src/classroom/quiz/collecting';
import { writeHandIn } from '../../src/formats/quiz/hand-in';
import { paperOf } from '../../src/formats/quiz/paper';
import type { Quiz } from '../../src/formats/quiz/quiz';
import { writeShortCode } from '../../src/formats/quiz/short-code';
import { exportQuiz } from '../../src/quiz/export-quiz';
import { reviewAnswer } from '../../src/quiz/review-answer';
import { withTasks } from '../../src/quiz/with-task';
import { inMemory } from '../fixtures/device';
import { textFile } from '../fixtures/exports';
import { choice, SHORT_QUIZ } from '../fixtures/quizzes';

async function marks(csv: string, quiz: Quiz = SHORT_QUIZ) {
  const { bytes } = await exportQuiz(withTasks(quiz), 'whywrong');
  const { answers } = await diagnoseClass([textFile(csv)], { quiz: bytes });
  return answers.map(({ verdict, findings }) => findings[0]?.id ?? verdict);
}
const quizOf = (...questions: Quiz['questions']) => ({ title: 'Ours', questions });
const BOTH = ['adds-tops-and-bottoms', 'works-left-to-right'];

describe('results are matched to their quiz', () => {
  test.each([
    'Name,Q1,Q2\nAda,A,B',
    'Name,1,2\nAda,a),(b)',
    'Name,Question 1,Question 2\nAda,A. 3/7,20.0',
    'Name,Q1,Q2,Q3\nAda,3 / 7,Option B,',
    'Name,1. Work out 2/3 + 1/4,2. Work out 2+3×4\nAda,3/7,20',
  ])('%j', async (csv) => {
    expect((await marks(csv)).slice(0, 2)).toEqual(BOTH);
  });

  test('in any order of columns, and with a question left out', async () => {
    expect((await marks('Name,Q2,Q1\nAda,B,A')).toSorted()).toEqual(BOTH);
    expect(await marks('Name,Work out 2 + 3 × 4\nAda,B')).toEqual([BOTH[1]]);
  });

  test('but never to another quiz', async () => {
    await expect(marks('Name,5 + 5,6 + 6\nAda,A,B')).rejects.toThrow('does not ask "5 + 5"');
    await expect(marks('Name,Q1,Q2,Q3\nAda,A,B,C')).rejects.toThrow('"Starter" has 2');
  });

  test('a letter that is no option is not called wrong', async () => {
    expect(await marks('Name,Q1,Q2\nAda,F,"A, B"\nBo,,b')).toEqual([
      'unreadable',
      'unreadable',
      'blank',
      BOTH[1],
    ]);
  });

  test('an option that is itself a letter is told from the option with that letter', async () => {
    const quiz = quizOf(choice('Simplify 2a - a', '2', 'a^2', '*a'));
    expect(await marks('Name,Q1\nAda,C\nBo,c', quiz)).toEqual(['correct', 'correct']);
    expect((await marks('Name,Q1\nAda,a\nBo,2', quiz))[0]).toBe('correct');
  });

  test('a question that no reader knows is diagnosed by its option', async () => {
    const quiz = quizOf(choice('Which is a blicket?', '*Dax', 'Wug > confuses-wugs'));
    expect(await marks('Name,Q1\nAda,A\nBo,wug', quiz)).toEqual(['correct', 'confuses-wugs']);
  });

  test('a typed answer is replayed from the task, whatever the stem says', async () => {
    const [first] = withTasks(SHORT_QUIZ).questions;
    const options = first.options.filter(({ isCorrect }) => isCorrect);
    const quiz = quizOf({ ...first, stem: 'Suma las fracciones', typed: true, options });
    expect(await marks('Name,Q1\nAda,3/7\nBo,11 / 12', quiz)).toEqual([BOTH[0], 'correct']);
  });

  test('a wrong key does not cost a pupil a right answer', async () => {
    const quiz = quizOf(choice('Work out 7 × 8', '*54', '56'));
    expect(await marks('Name,Q1\nAda,B', quiz)).toEqual(['correct']);
  });
});

test.each([
  ['Name\r\nAda Ng\r\n\r\n Bo  Li ', ['Ada Ng', 'Bo Li']],
  ['First name\tSurname\nAda\tNg', ['Ada Ng']],
  ['1. Ng, Ada\n2\tLi, Bo', ['Ng, Ada', 'Li, Bo']],
  ['Ada, Bo, Cy', ['Ada', 'Bo', 'Cy']],
])('the list %j has its names', (pasted, names) => {
  expect(namesIn(pasted)).toEqual(names);
});

describe('collecting', () => {
  const today = () => '2026-03-02';
  const paper = paperOf(SHORT_QUIZ);
  let memory: Awaited<ReturnType<typeof inMemory>>;
  let classes: OpenClasses;
  let collecting: Collecting;
  let here: Collection;

  const take = (name: string, answers = [0, 1], write = writeHandIn) =>
    collecting.take(here, write(paper, name, answers));
  /** As another tab would find them. */
  async function saved(collection = here) {
    const { rows } = await new Collecting(new OpenClasses(memory.keeping, today), today).sheet(
      collection,
    );
    return rows.map(({ answers, isAbsent }) => (isAbsent ? 'absent' : answers.join()));
  }

  beforeEach(async () => {
    memory = await inMemory();
    classes = new OpenClasses(memory.keeping, today);
    collecting = new Collecting(classes, today);
    const classId = await collecting.startClass('8B', 'Zoë Ng\nSam Lee\nSam Roy');
    here = { classId, quiz: SHORT_QUIZ, round: 1 };
  });

  test.each([
    ['zoe', 0],
    ['Sam R', 2],
    ['SAM LEE', 1],
    ['03', 2],
  ])('%s is found on the list, even from a short code', async (name, pupil) => {
    expect(await take(name, [0, 1], writeShortCode)).toMatchObject({ kind: 'taken', pupil });
    expect((await saved())[pupil]).toBe('3/7,20');
  });

  test('nothing is saved while a hand-in is in doubt', async () => {
    await take('Zoë Ng');
    expect((await take('Zoë Ng', [0, 1], writeShortCode)).kind).toBe('given-twice');
    expect((await take('Zoe', [1, 0])).kind).toBe('has-answers');
    expect((await take('Sam')).kind).toBe('unknown');
    expect(await saved()).toEqual(['3/7,20', ',', ',']);
  });

  test('the teacher can give one to a new pupil with the same name as another', async () => {
    const { handIn } = await take('Sam');
    await collecting.takeFor(here, handIn, { name: 'Sam Lee' });
    expect(await saved()).toEqual([',', ',', ',', '3/7,20']);
  });

  test('papers, absences and a second sitting are kept apart', async () => {
    await collecting.record(here, [
      { pupil: 0, answers: ['11/12', ''] },
      { pupil: 1, answers: [null, null], isAbsent: true },
    ]);
    await collecting.record({ ...here, round: 2 }, [{ pupil: 1, answers: ['3/7', null] }]);
    expect(await saved()).toEqual(['11/12,', 'absent', ',']);
    expect(await saved({ ...here, round: 2 })).toEqual([',', '3/7,', ',']);
    expect(await collecting.roundsSat(here)).toBe(2);
  });

  test('a deleted pupil leaves nothing behind, and the rest of the list stays', async () => {
    await take('1');
    await classes.edit(here.classId, [{ kind: 'delete-pupil', pupil: 0 }]);
    const { pupils, sittings } = (await classes.open(here.classId)).current;
    expect([pupils.map(({ id }) => id), sittings]).toEqual([[1, 2], []]);
  });

  test('a key that is mended afterwards reaches the saved answers', async () => {
    await take('1');
    const mended = choice('Work out 2 + 3 × 4', '14', '*20', '24', '9');
    await collecting.sheet({
      ...here,
      quiz: { ...SHORT_QUIZ, questions: SHORT_QUIZ.questions.with(1, mended) },
    });
    const [{ questions, responses }] = (await classes.open(here.classId)).current.sittings;
    expect([questions[1].correct, responses.length]).toEqual(['20', 2]);
  });
});

test.each([
  ['11/12', 'right'],
  ['22/24', 'same-value'],
  ['3 / 7', 'wrong'],
  ['nearly a whole', 'unmarked'],
  ['9^9^9', 'unmarked'],
])('a pupil’s own device says that the typed answer %s is %s', (answer, outcome) => {
  const typed = quizOf({ ...SHORT_QUIZ.questions[0], typed: true });
  const [question] = paperOf(typed, { showsDiagnosis: true }).questions;
  expect(reviewAnswer(question, answer, {}).outcome).toBe(outcome);
});
