import { writeFile } from 'node:fs/promises';
import { InvalidArgumentError, Option, type Command } from 'commander';
import {
  statusOf,
  withAttempts,
  withLabelsForLetters,
  withQuestions,
  type Attempts,
} from '../../classroom/prepare-import';
import { withQuiz } from '../../classroom/quiz/match-quiz';
import { classTables } from '../../classroom/report/class-tables';
import { namesOf } from '../../classroom/report/names';
import { Knowledge } from '../../department/knowledge';
import { readBank } from '../../department/read-bank';
import { InputError } from '../../domain/input-error';
import { readOwnQuiz } from '../../formats/quiz/quiz-file';
import { readQuestions } from '../../formats/quiz/read-questions';
import { readResults } from '../../formats/results/read-results';
import type { Results, SetQuestion } from '../../formats/results/results';
import { writeCsv, writeWorkbook } from '../../formats/sheets/write-sheets';
import { analyseResults, type AnalysedClass } from '../../classroom/one-off-class';
import { withTasks } from '../../quiz/with-task';
import { markingOptions } from '../class/marking-options';
import { printClassJson, printClassText } from '../class/print-class';
import { withModelReadings } from '../class/read-by-model';
import { naming, readPath } from '../class/read-path';
import { addExamples, addSharedFlags, type SharedFlags } from '../flags';
import { importFile } from '../io/files';
import { warn } from '../io/output';
import { addTestingFlags, readTesting, type TestingFlags } from '../python/testing-flags';

interface Flags extends SharedFlags, TestingFlags {
  questions?: string;
  quiz?: string;
  bank?: string;
  sheet?: string;
  attempts: Attempts;
  export?: string;
}

export function define(command: Command): void {
  command
    .description(
      'Marks a class’s answers or programs again, and says who holds which misconception.',
    )
    .argument(
      '<file>',
      'an export (CSV, xlsx or zip), a folder of programs, or - for standard input',
    )
    .option(
      '--questions <file>',
      'the questions in order, or keys for those that cannot be worked out',
    )
    .option('--quiz <file>', 'the Whywrong quiz that was set; a cell may then be a letter')
    .option('--bank <file>', 'a department file, or a table of questions and explained answers')
    .option('--sheet <name>', 'the sheet to read, in a workbook that has several')
    .addOption(
      new Option('--attempts <which>', 'which attempts count')
        .choices(['first', 'last', 'all'])
        .default('first'),
    )
    .option('--export <file>', 'also write the marked answers, as .csv or .xlsx', exportName)
    .action(run);
  addTestingFlags(command);
  addSharedFlags(command, ['json', 'decimal', 'endpoint', 'model', 'seed']);
  addExamples(command, [
    'whywrong class google-forms-quiz.csv',
    'whywrong class moodle-responses.csv --questions questions.txt --json',
    'whywrong class letters.csv --quiz quiz.json',
    'whywrong class test.xlsx --bank bank.csv',
    'whywrong class submissions.zip --tests asserts.py',
  ]);
}

function exportName(path: string): string {
  if (/\.(?:csv|xlsx)$/i.test(path)) return path;
  throw new InvalidArgumentError('It must end in .csv or .xlsx.');
}

async function run(path: string, flags: Flags): Promise<void> {
  const raw = await naming(path, readResults(await readPath(path), flags));
  const quiz = flags.quiz && (await importFile(flags.quiz, readOwnQuiz));
  const read = quiz ? withQuiz(raw, withTasks(quiz, flags)) : raw;
  const knowledge = new Knowledge(flags.bank ? await bankAt(flags.bank) : []);
  const results = withAttempts(
    { ...read, questions: await completeQuestions(read, flags, knowledge) },
    flags.attempts,
  );
  const options = markingOptions(flags);
  const analysed = await analyseResults(results, { ...options, knowledge }).finally(options.close);
  if (flags.export) await exportTo(flags.export, analysed);
  await (flags.json ? printClassJson : printClassText)(analysed);
}

async function bankAt(path: string) {
  return naming(path, readBank(await importFile(path, (bytes) => bytes)));
}

async function completeQuestions(
  { subject, questions }: Results,
  flags: Flags,
  knowledge: Knowledge,
): Promise<SetQuestion[]> {
  if (subject === 'python') {
    const testing = await readTesting(flags);
    return questions.map((question) => ({ ...question, ...testing }));
  }

  const given =
    flags.questions &&
    (await naming(
      flags.questions,
      readQuestions(await importFile(flags.questions, (bytes) => bytes)),
    ));
  const complete = withLabelsForLetters(given ? withQuestions(questions, given) : questions);
  for (const question of complete) {
    const { needs } = statusOf(question, flags, knowledge);
    if (needs === 'question') {
      throw new InputError(
        `The file does not say what "${question.label}" asked. List the questions in a file, one on each line, and add --questions FILE. For a quiz made in Whywrong, add --quiz FILE.`,
      );
    }
    if (needs === 'key')
      warn(
        `"${question.question}" cannot be worked out, so it is unmarked. Give its answer with --questions.`,
      );
  }
  return withModelReadings(complete, knowledge, flags);
}

async function exportTo(path: string, { classroom, analysis }: AnalysedClass): Promise<void> {
  const tables = classTables(classroom, analysis, namesOf(classroom.pupils));
  const bytes = /\.csv$/i.test(path) ? writeCsv(tables[0].rows) : await writeWorkbook(tables);
  await writeFile(path, bytes, { flag: 'wx' }).catch(({ code }) => {
    throw new InputError(
      `Cannot write ${path}: ${code === 'EEXIST' ? 'it is there already' : code}.`,
    );
  });
}
