import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nameTagOf, readHandIn, writeHandIn } from '../../src/formats/quiz/hand-in';
import { packPaper, paperOf, unpackPaper } from '../../src/formats/quiz/paper';
import { quizToFile, readOwnQuiz } from '../../src/formats/quiz/quiz-file';
import { readShortCode, writeShortCode } from '../../src/formats/quiz/short-code';
import { withTasks } from '../../src/quiz/with-task';
import { choice, SHORT_QUIZ } from '../fixtures/quizzes';

const paperOfTen = (word: string) =>
  paperOf({
    title: 'Ten',
    questions: Array.from({ length: 10 }, (_, n) => choice(`${word} ${n}`, '*1', '2', '3', '4')),
  });
const paper = paperOfTen('Pick');
const tenAnswers = fc.array(fc.option(fc.nat(3)), { minLength: 10, maxLength: 10 });
const SEEDED = { seed: 1, numRuns: 40 };

describe('a short code', () => {
  test('has twelve signs for ten questions, and comes back however it is typed', () => {
    const holds = fc.property(tenAnswers, fc.string(), (answers, name) => {
      const code = writeShortCode(paper, name, answers);
      expect(code).toMatch(/^\w{4}-\w{4}-\w{4}$/);
      const careless = code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o');
      expect(readShortCode(paper, careless.replaceAll('1', 'l'))).toEqual({
        nameTag: nameTagOf(name),
        answers,
      });
    });
    fc.assert(holds, SEEDED);
  });

  test('is refused with any one sign wrong, missing or doubled, or any two swapped', () => {
    const holds = fc.property(tenAnswers, (answers) => {
      const signs = [...writeShortCode(paper, 'Ada', answers).replaceAll('-', '')];
      const slips = signs.flatMap((sign, at) => [
        ...[...'0123456789ABCDEFGHJKMNPQRSTVWXYZ'].map((other) => signs.with(at, other)),
        ...signs.map((other, far) => signs.with(at, other).with(far, sign)),
        signs.toSpliced(at, 1),
        signs.toSpliced(at, 0, sign),
      ]);
      const accepted = slips
        .map((slip) => slip.join(''))
        .filter((slip) => slip !== signs.join('') && isRead(() => readShortCode(paper, slip)));
      expect(accepted).toEqual([]);
    });
    fc.assert(holds, SEEDED);
  });

  test('from another quiz is named as that', () => {
    const code = writeShortCode(paperOfTen('Choose'), 'Ada', Array(10).fill(0));
    expect(() => readShortCode(paper, code)).toThrow('another quiz');
  });
});

function isRead(read: () => unknown): boolean {
  try {
    return Boolean(read());
  } catch {
    return false;
  }
}

describe('a hand-in', () => {
  const typed = paperOf({ title: '', questions: [{ ...choice('Say', '*a'), typed: true }] });
  const text = writeHandIn(typed, ' Łukasz ', ['x² = "4"']);

  test('keeps its name and its typed answers', () => {
    expect(readHandIn(typed, `\ufeff${text}\r\n`)).toMatchObject({
      name: 'Łukasz',
      answers: ['x² = "4"'],
    });
  });

  test('is refused if it was edited, cut short or made for another quiz', () => {
    expect(() => readHandIn(typed, text.replace('"4', '"5'))).toThrow('changed or cut short');
    expect(() => readHandIn(typed, text.slice(0, -3))).toThrow('changed or cut short');
    expect(() => readHandIn(paper, text)).toThrow('another quiz');
  });
});

describe('the pupils’ paper', () => {
  test('has no key unless they are to see their diagnosis, and either takes the same codes', () => {
    const [plain, shown] = [false, true].map((showsDiagnosis) =>
      unpackPaper(packPaper(paperOf(SHORT_QUIZ, { showsDiagnosis }))),
    );
    expect(plain.questions[0]).toEqual({
      stem: 'Work out 2/3 + 1/4',
      options: ['3/7', '11/12', '3/12'],
    });
    expect(shown.questions[0].review?.key).toBe('11/12');
    expect(shown.mark).toBe(plain.mark);
  });

  test('is refused when its link is cut short', () => {
    const packed = packPaper(paper);
    for (const end of [0, 1, 30, -4]) {
      expect(() => unpackPaper(packed.slice(0, end))).toThrow('Part of this quiz is missing');
    }
  });
});

describe('the quiz file', () => {
  const bytesOf = (value: unknown) => new TextEncoder().encode(JSON.stringify(value));
  const program = {
    ...choice('What does this print?', '*1\n2', '1 2'),
    code: 'print(1)\nprint(2)',
  };
  const quiz = withTasks({ ...SHORT_QUIZ, questions: [...SHORT_QUIZ.questions, program] });

  test('keeps each task, belief and program', () => {
    expect(quiz.questions.map(({ task }) => task?.version)).toEqual([1, 1, undefined]);
    expect(readOwnQuiz(bytesOf(quizToFile(quiz)))).toEqual(quiz);
  });

  test.each([
    [{ version: 2, questions: [] }, 'later version'],
    [{ questions: [] }, '"questions" has none'],
    [{ questions: [{ question: 'Why?' }] }, '"questions.0.options" is missing'],
    [{ questions: [{ question: '', options: [], task: { version: 1, goal: {} } }] }, 'The task’s'],
  ])('names what is wrong with %j', (file, message) => {
    expect(() => readOwnQuiz(bytesOf(file))).toThrow(message);
  });
});
