// From a belief to a question, out through each export, and back to that belief.
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { diagnoseClass } from '../../src/classroom/diagnose-class';
import { fullCatalogue } from '../../src/explain/full-catalogue';
import { decodeEntities, htmlToText } from '../../src/formats/html-text';
import { optionLetter, type Quiz } from '../../src/formats/quiz/quiz';
import { readQuestions } from '../../src/formats/quiz/read-questions';
import { exportQuiz, type QuizFormat } from '../../src/quiz/export-quiz';
import { makeQuestions, quizTopics } from '../../src/quiz/make-questions';
import { textFile } from '../fixtures/exports';

/** The question and its options as a platform would write them into its report. */
async function asExported(quiz: Quiz, format: QuizFormat) {
  const { bytes } = await exportQuiz(quiz, format);
  if (format !== 'qti') return (await readQuestions(bytes))[0];
  const xml = Object.values(unzipSync(bytes)).map((file) => strFromU8(file))[1];
  const texts = [...xml.split('<resprocessing>')[0].matchAll(/<mattext[^>]*>([^<]*)</g)];
  const [question, ...options] = texts.map(([, html]) => htmlToText(decodeEntities(html)).trim());
  return { question, options };
}

async function ways(quiz: Quiz) {
  const [{ options, typed, code, stem }] = quiz.questions;
  if (typed) return [{ question: stem, options: options.map(({ text }) => text) }];
  const fitsKahoot = code === undefined && stem.length <= 120;
  const formats = ['gift', 'moodle-xml', 'qti', ...(fitsKahoot ? ['kahoot'] : [])] as QuizFormat[];
  return [
    { question: 'Q1', options: options.map((_, place) => optionLetter(place)) },
    ...(await Promise.all(formats.map((format) => asExported(quiz, format)))),
  ];
}

test('every executable belief is in a topic', () => {
  const executable = fullCatalogue().filter((entry) => entry.executable);
  expect(new Set(quizTopics().flatMap(({ ids }) => ids))).toEqual(
    new Set(executable.map(({ id }) => id)),
  );
});

test.each(quizTopics())('each option gives back its belief: $topic', async ({ ids }) => {
  for (const id of ids) {
    const { questions } = await makeQuestions({ ids: [id], count: 1, seed: 3 });
    const beliefs = questions[0]?.options.map(({ belief }) => belief?.id ?? 'correct');
    expect.soft(beliefs, id).toContain(id);
    if (!beliefs) continue;

    const quiz = { title: id, questions };
    const { bytes } = await exportQuiz(quiz, 'whywrong');
    for (const { question, options } of await ways(quiz)) {
      const rows = options!.map((cell, place) => [`Pupil ${place}`, cell]);
      const table = textFile(Papa.unparse([['Name', question], ...rows]));
      const { answers } = await diagnoseClass([table], { quiz: bytes });
      const found = answers.map(({ verdict, findings }) => findings[0]?.id ?? verdict);
      expect.soft(found, `${id}: ${question} ${options}`).toEqual(beliefs);
    }
  }
});
