import { strFromU8, unzipSync } from 'fflate';
import { parse } from 'gift-pegjs';
import readXlsxFile from 'read-excel-file/universal';
import { describe, expect, test } from 'vitest';
import { htmlToText } from '../../src/formats/html-text';
import type { Quiz } from '../../src/formats/quiz/quiz';
import { readQuestions } from '../../src/formats/quiz/read-questions';
import { exportQuiz } from '../../src/quiz/export-quiz';
import { sample, SAMPLE_QUESTIONS, textFile } from '../fixtures/exports';

const AWKWARD = ['x = 5', 'x < 8 & y -> {1}', '%50% ~ #2 \\ 6:9', '[plain] ]]>'];
const quiz: Quiz = {
  title: 'A "quiz" <1>',
  questions: [
    {
      stem: '// Solve {2x} = 10: is x < 6?',
      options: AWKWARD.map((text, index) => ({
        text,
        isCorrect: index === 1,
        feedback: `Not = ${text}`,
      })),
    },
    {
      stem: 'What does this print?',
      code: 'def f():\n    return 1 < 2\n\nprint(f())',
      options: [
        { text: 'True\nend', isCorrect: true },
        { text: 'None', isCorrect: false },
      ],
    },
  ],
};
const [first] = quiz.questions;
const bytesOf = async (format: Parameters<typeof exportQuiz>[1]) =>
  (await exportQuiz(quiz, format)).bytes;

describe('an exported quiz', () => {
  test('is read back from GIFT by an independent parser, whatever its text holds', async () => {
    const parsed = parse(strFromU8(await bytesOf('gift'))) as any[];
    expect(parsed.map(({ type }) => type)).toEqual(['MC', 'MC']);
    expect(htmlToText(parsed[0].stem.text)).toBe(first.stem);
    expect(
      parsed[0].choices.map(({ text, isCorrect, feedback }: any) => ({
        text: htmlToText(text.text),
        isCorrect,
        feedback: htmlToText(feedback.text),
      })),
    ).toEqual(first.options);
    expect(htmlToText(parsed[1].stem.text)).toContain(quiz.questions[1].code);
  });

  test.each(['gift', 'moodle-xml', 'kahoot'] as const)(
    'as %s can be imported again',
    async (format) => {
      const [question] = await readQuestions(await bytesOf(format));
      expect(question).toEqual({ question: first.stem, correct: AWKWARD[1], options: AWKWARD });
    },
  );

  test('as QTI is a package whose score and feedback point at its own options', async () => {
    const files = unzipSync(await bytesOf('qti'));
    const path = /<file href="(.*?)"/.exec(strFromU8(files['imsmanifest.xml']))![1];
    const [, item] = strFromU8(files[path]).split('<item ');
    const labels = [...item.matchAll(/<response_label ident="(.*?)"/g)].map(([, ident]) => ident);
    expect(labels).toHaveLength(4);
    expect(/>(\w+)<\/varequal><\/conditionvar><setvar/.exec(item)![1]).toBe(labels[1]);
    for (const label of labels) expect(item).toContain(`<itemfeedback ident="${label}_fb">`);
    expect(item).toContain('x &amp;lt; 8');
  });

  test('for Kahoot has the template’s header, and says what would not fit', async () => {
    const { bytes, remarks } = await exportQuiz(quiz, 'kahoot');
    const rowsOf = async (file: Uint8Array) => (await readXlsxFile(new Blob([file])))[0].data;
    const [ours, template] = [
      await rowsOf(bytes),
      await rowsOf(sample('kahoot-import.xlsx').bytes),
    ];
    expect(ours.slice(0, 8)).toEqual(template.slice(0, 8));
    expect(ours.slice(8)).toEqual([[1, first.stem, ...AWKWARD, 60, 2]]);
    expect(remarks).toEqual([expect.stringContaining('Question 2 was left out')]);
  });

  test('for Kahoot warns of what only some of its templates would take', async () => {
    const wordy = { text: 'y'.repeat(61), isCorrect: false };
    const questions = [
      { ...first, stem: 'x'.repeat(95) },
      { ...first, stem: 'x'.repeat(96) },
      { ...first, options: first.options.with(0, wordy) },
    ];
    expect((await exportQuiz({ title: '', questions }, 'kahoot')).remarks).toEqual([
      'Question 2 may be cut short or refused: it is over 95 characters.',
      'Question 3 may be cut short or refused: an option is over 60 characters.',
    ]);
  });

  test('for Canvas has no feedback that it would show for every answer', async () => {
    const xml = Object.values(unzipSync(await bytesOf('qti'))).map((file) => strFromU8(file));
    const idents = [...xml.join('').matchAll(/<itemfeedback ident="([^"]+)"/g)];
    expect(idents.length).toBeGreaterThan(0);
    for (const [, ident] of idents)
      expect(ident).not.toMatch(/wrong|correct|general|all|solution/i);
  });

  test('leaves out a question that is unfinished, and says so', async () => {
    const questions = [first, { ...first, options: first.options.slice(2) }];
    const { bytes, remarks } = await exportQuiz({ title: '', questions }, 'gift');
    expect(await readQuestions(bytes)).toHaveLength(1);
    expect(remarks).toEqual(['Question 2 was left out: it is not finished.']);
  });

  test.each(['gift', 'moodle-xml'] as const)(
    'in %s keeps a typed question typed',
    async (format) => {
      const options = [
        { text: '3/7', isCorrect: false, feedback: 'Not so.' },
        { text: 'x = 11/12', isCorrect: true },
      ];
      const questions = [{ stem: 'Solve it', typed: true as const, options }];
      expect(
        await readQuestions((await exportQuiz({ title: '', questions }, format)).bytes),
      ).toEqual([{ question: 'Solve it', correct: 'x = 11/12' }]);
    },
  );
});

describe('a teacher’s questions', () => {
  test.each(['quiz.gift.txt', 'quiz.moodle.xml'])('are read from %s', async (name) => {
    expect(await readQuestions(sample(name).bytes)).toMatchObject([
      { question: 'Solve 2x = 10', correct: 'x = 5', options: ['x = 5', 'x = 8', 'x = 20'] },
      { question: 'Work out \\(\\frac{1}{2}+\\frac{1}{3}\\)', correct: '\\(\\frac{5}{6}\\)' },
      { question: 'Simplify 6:9', correct: '2:3' },
    ]);
  });

  test('are read from GIFT with old Mac line ends', async () => {
    expect(await readQuestions(textFile('1 + 1 {=2}\r\r2 + 2 {#4:0}').bytes)).toEqual([
      { question: '1 + 1', correct: '2' },
      { question: '2 + 2', correct: '4' },
    ]);
  });

  test('are read from Kahoot’s template', async () => {
    const questions = await readQuestions(sample('kahoot-import.xlsx').bytes);
    expect(questions.map(({ question }) => question)).toEqual(SAMPLE_QUESTIONS);
    expect(questions.map(({ correct }) => correct)).toEqual(['5/6', '2x+6', '-8', '0.06']);
  });

  test.each([
    'Mean of 1, 2, 6\n\nDays in a week | 7',
    '1. Mean of 1, 2, 6\r\n2. Days in a week\t7\r\n',
    'Question;Answer\nMean of 1, 2, 6;\nDays in a week;7',
    '{"question": "Mean of 1, 2, 6", "correct": null}\n{"question": "Days in a week", "correct": "7"}',
    '["Mean of 1, 2, 6", {"question": "Days in a week", "correct": "7"}]',
  ])('are read from %j', async (text) => {
    expect(await readQuestions(textFile(text).bytes)).toEqual([
      { question: 'Mean of 1, 2, 6' },
      { question: 'Days in a week', correct: '7' },
    ]);
  });
});
