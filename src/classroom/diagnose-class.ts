import { Knowledge } from '../department/knowledge';
import { readBank } from '../department/read-bank';
import type { Question, ReadingSettings } from '../domain/attempt';
import { InputError } from '../domain/input-error';
import { testingOf, type Mining, type StudentProgram, type Testing } from '../domain/mining';
import { readOwnQuiz } from '../formats/quiz/quiz-file';
import type { NamedFile } from '../formats/read-zip';
import { readResults } from '../formats/results/read-results';
import type { Results, SetQuestion, Skipped } from '../formats/results/results';
import type { ClassAnswer, ClassMisconception, ClassRepair } from './class-results';
import { analyseResults, answersIn, misconceptionsIn, repairsIn } from './one-off-class';
import { withQuiz } from './quiz/match-quiz';
import { notesOn, withAttempts, withLabelsForLetters, withQuestions } from './prepare-import';

export interface ClassOptions extends Testing {
  /** The questions in order, where the export leaves them out, or keys for those that cannot be worked out. */
  questions?: Question[];
  /** The Whywrong quiz file that the answers are to. A cell may then be an option's letter. */
  quiz?: Uint8Array;
  /** A department file, or a question bank as a table. */
  bank?: Uint8Array;
  /** Which attempts count. Unset, the first. */
  attempts?: 'first' | 'last' | 'all';
  /** The sheet to read, in a workbook that has several. */
  sheet?: string;
  settings?: ReadingSettings;
  /** Needed for programs: what `openPython` in `whywrong/node` gives. */
  python?: { mine(programs: StudentProgram[]): Promise<Mining> };
}

export interface ClassDiagnosis {
  /** Signs that the file, a key or a question was misread. Show them first. */
  warnings: string[];
  answers: ClassAnswer[];
  misconceptions: ClassMisconception[];
  repairs: ClassRepair[];
  /** Such as "Google Forms quiz". */
  layout: string;
  /** Each row or file that gave no answer, and why. */
  skipped: Skipped[];
  notes: string[];
}

/**
 * Marks a class's export again, and says who holds which misconception.
 * @throws InputError naming the cause, when the files are in no known layout, lack their questions or are past a limit.
 */
export async function diagnoseClass(
  files: NamedFile[],
  options: ClassOptions = {},
): Promise<ClassDiagnosis> {
  checkFiles(files);
  const { attempts = 'first', settings = {}, python } = options;
  const raw = await readResults(files, options);
  const read = options.quiz ? withQuiz(raw, readOwnQuiz(options.quiz)) : raw;
  const results = withAttempts({ ...read, questions: completeQuestions(read, options) }, attempts);
  const analysed = await analyseResults(results, {
    settings,
    knowledge: options.bank && new Knowledge(await readBank(options.bank)),
    mine(programs) {
      if (python) return python.mine(programs);
      throw new InputError('These are programs, so give "python", from "whywrong/node".');
    },
    async each(items, work) {
      const done = [];
      for (const item of items) done.push(await work(item));
      return done;
    },
  });
  return {
    warnings: analysed.warnings,
    answers: [...answersIn(analysed)],
    misconceptions: misconceptionsIn(analysed),
    repairs: repairsIn(analysed),
    layout: results.layout,
    skipped: results.skipped,
    notes: notesOn(results),
  };
}

/** Callers in plain JavaScript have no compiler to tell them. */
function checkFiles(files: NamedFile[]): void {
  const isFile = (file: NamedFile) =>
    typeof file?.path === 'string' && ArrayBuffer.isView(file.bytes);
  if (Array.isArray(files) && files.every(isFile)) return;
  throw new InputError('The files must be a list, each with a "path" and "bytes".');
}

function completeQuestions({ subject, questions }: Results, options: ClassOptions): SetQuestion[] {
  if (subject === 'python') {
    return questions.map((question) => ({ ...question, ...testingOf(options) }));
  }
  const complete = withLabelsForLetters(
    options.questions ? withQuestions(questions, options.questions) : questions,
  );
  const missing = complete.find(({ question }) => question === '');
  if (!missing) return complete;
  throw new InputError(`The file does not say what "${missing.label}" asked. Give "questions".`);
}
