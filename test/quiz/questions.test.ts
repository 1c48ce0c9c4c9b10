import { describe, expect, test } from 'vitest';
import { openMemoryStore } from '../../src/adapters/memory-store';
import { seededRandom } from '../../src/domain/random';
import { diagnose } from '../../src/explain/diagnose';
import { buildQuestion } from '../../src/quiz/build-question';
import { checkQuestion, doubtsAbout } from '../../src/quiz/check-question';
import { makeQuestions, quizTopics } from '../../src/quiz/make-questions';
import { faultsIn } from '../../src/quiz/measure-questions';
import { listQuizzes, saveQuiz } from '../../src/quiz/saved-quizzes';
import { testRunner } from '../python/test-runner';

describe('a drawn question', () => {
  const topics = quizTopics().filter(({ subject }) => subject === 'maths');

  test.each(topics.slice(0, 21))(
    'on $topic is sound, and has an option for its belief',
    async ({ ids }) => {
      const [question] = (await makeQuestions({ ids, count: 1, seed: 5 })).questions;
      expect(
        faultsIn(question).filter((fault) => ['none', 'unsound', 'lucky'].includes(fault)),
      ).toEqual([]);
      const option = question.options.find(({ belief }) => belief?.id === question.target)!;
      expect(
        diagnose({ question: question.stem, answer: option.text }).findings.map(({ id }) => id),
      ).toContain(question.target);
    },
  );

  test('takes the beliefs in turn, never repeats, and is the same for the same seed', async () => {
    const ids = ['adds-tops-and-bottoms', 'in no catalogue', 'works-left-to-right'];
    const made = await makeQuestions({ ids, count: 4, seed: 1 });
    expect(made.questions.map(({ target }) => target)).toEqual([ids[0], ids[2], ids[0], ids[2]]);
    expect(new Set(made.questions.map(({ stem }) => stem)).size).toBe(4);
    expect(made.untested).toEqual([ids[1]]);
    expect(await makeQuestions({ ids, count: 4, seed: 1 })).toEqual(made);
  });
});

describe('“What does this print?”', () => {
  const runner = testRunner();

  test('has the right answer that Python gives, and one belief for each other option', async () => {
    const ids = quizTopics().flatMap(({ subject, ids }) => (subject === 'python' ? ids : []));
    const questions = [];
    for (const id of ids)
      questions.push(...(await makeQuestions({ ids: [id], count: 2, seed: 1 })).questions);
    expect(questions.map(({ target }) => target)).toEqual(ids);

    for (const question of questions) {
      const { output, ending } = await runner.run({ code: question.code! });
      const printed = output + (ending.kind === 'raised' ? /^\w+/.exec(ending.error)![0] : '');
      expect(
        question.options.filter(({ belief }) => !belief).map(({ text }) => text),
        question.code,
      ).toEqual([printed.trimEnd()]);
      expect(checkQuestion(question)).toEqual([]);
    }
  });
});

describe('a teacher’s own question', () => {
  const build = (question: string, correct?: string) =>
    buildQuestion({ question, correct }, seededRandom(1), {});

  test('gets the right answer and three beliefs', () => {
    const { options } = build('Work out 2/3 + 1/4');
    expect(options.filter(({ isCorrect }) => isCorrect)).toEqual([
      { text: '11/12', isCorrect: true },
    ]);
    expect(options).toContainEqual(expect.objectContaining({ text: '3/7' }));
    expect(new Set(options.flatMap(({ belief }) => belief?.id ?? [])).size).toBe(3);
  });

  test('is typed where no rule covers it, and unfinished if it has no key either', () => {
    expect(build('What is the capital of Peru?', 'Lima')).toMatchObject({ typed: true });
    expect(checkQuestion(build('What is the capital of Peru?'))).toEqual([
      { message: 'Option A is empty.', isSerious: true },
    ]);
  });

  test('is asked about before it goes out, if its key is wrong', () => {
    const questions = [build('1/2 + 1/3'), build('Work out 7 × 8', '54')];
    expect(doubtsAbout({ title: '', questions })).toEqual([
      expect.stringMatching(/^Question 2: Option . is marked as right, but the answer is 56/),
    ]);
  });

  test('is checked again after an edit', () => {
    const belief = { id: 'adds-tops-and-bottoms', belief: '' };
    const options = [
      { text: '1/2', isCorrect: true },
      { text: '0.5', isCorrect: false },
      { text: '5/6', isCorrect: false },
      { text: '3/7', isCorrect: false, belief },
    ];
    expect(checkQuestion({ stem: '1/2 + 1/3', options }).map(({ message }) => message)).toEqual([
      'Options A and B are equal in value.',
      'Option A is marked as right, but the answer is 5/6.',
      'Option C is marked as wrong, but it is right.',
      'Option D is no longer what its misconception gives.',
    ]);
  });
});

test('a quiz that two tabs have changed is kept in both versions', async () => {
  const store = await openMemoryStore();
  let count = 0;
  const freshId = () => `id ${++count}`;
  const seen = await saveQuiz(store, { id: 'a', title: 'First', questions: [] }, freshId);
  await saveQuiz(store, { ...seen, title: 'One' }, freshId);
  await saveQuiz(store, { ...seen, title: 'Two' }, freshId);
  expect((await listQuizzes(store)).map(({ title }) => title)).toEqual(['Two (copy)', 'One']);
});
