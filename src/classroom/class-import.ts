import { whereAdded } from './already-added';
import type { SamePupils } from './edits';
import { markMathsAtOnce } from './marking/mark-sitting';
import type { OpenClasses } from './open-classes';
import { recallColumns, rememberColumns } from './remembered-columns';
import { namesOf } from './report/names';
import { warningsAbout } from './report/warnings';
import {
  acceptedAnswers,
  notesOn,
  statusOf,
  withAttempts,
  withLabelsForLetters,
  withQuestions,
  type Attempts,
} from './prepare-import';
import { matchPupils, nearMatches } from './pupils';
import { likeliestQuiz, withQuiz } from './quiz/match-quiz';
import type { ReadingSettings } from '../domain/attempt';
import { groupBy } from '../domain/group-by';
import { InputError } from '../domain/input-error';
import { bytesOf, checkImportSize } from '../formats/decode-text';
import { isWorthReading } from '../formats/programs/program-text';
import type { Quiz } from '../formats/quiz/quiz';
import { readQuestions } from '../formats/quiz/read-questions';
import type { NamedFile } from '../formats/read-zip';
import type { ChosenRoles, ColumnRole } from '../formats/results/column-roles';
import { readResults } from '../formats/results/read-results';
import type { Results, SetQuestion } from '../formats/results/results';
import type { Store } from '../ports/store';

export interface PickedFile {
  path: string;
  file: Blob;
}

export interface ImportChoices {
  attempts: Attempts;
  /** The class to add to. Unset, a new one. */
  classId?: string;
}

export type ImportPreview = Awaited<ReturnType<ClassImport['preview']>>;

const NOT_OPEN = 'The file is no longer open. Choose it again.';
const SAMPLE_PUPILS = 5;
const SAMPLE_QUESTIONS = 6;
/** Enough to show a misreading, and few enough to mark again after each change. */
const ANSWERS_TO_TRY = 2000;

function sampleOf({ pupils, questions, responses }: Results) {
  const shown = responses.filter(
    ({ pupil, question }) => pupil < SAMPLE_PUPILS && question < SAMPLE_QUESTIONS,
  );
  return pupils.slice(0, SAMPLE_PUPILS).map(({ name }, pupil) => ({
    name,
    answers: questions
      .slice(0, SAMPLE_QUESTIONS)
      .map(
        (_, question) =>
          shown.find((one) => one.pupil === pupil && one.question === question)?.answer ?? '',
      ),
  }));
}

/** A file of results, from when it is read until it is saved to a class. */
export class ClassImport {
  /** It stays here, as it may be too large to post to the page. */
  #draft?: Results;
  /** As it was read, before it was matched to any quiz. */
  #read?: Results;
  #source?: { files: NamedFile[]; sheet?: string; columns: ChosenRoles };

  constructor(private readonly classes: OpenClasses) {}

  async readFiles(picked: PickedFile[], sheet?: string): Promise<SetQuestion[]> {
    // A folder may hold pictures and whole repositories, which count for nothing and are not read.
    const wanted = new Set(
      picked.filter(({ path }) => picked.length === 1 || isWorthReading(path)),
    );
    checkImportSize([...wanted].reduce((total, { file }) => total + file.size, 0));
    const files = [];
    for (const one of picked) {
      files.push({
        path: one.path,
        bytes: wanted.has(one) ? await bytesOf(one.file) : new Uint8Array(),
      });
    }
    const { questions, columns = [] } = await this.#readAs({ files, sheet, columns: {} });
    const recalled = await this.#ifStored((store) => recallColumns(store, columns));
    if (!recalled || Object.keys(recalled).length === 0) return questions;
    // What suited the last file may leave this one with no answers.
    const again = await this.#readAs({ files, sheet, columns: recalled }).catch(() => undefined);
    again?.notes.push('Some columns are read as you set them last time.');
    return again?.questions ?? questions;
  }

  /** Reads the file again, on the teacher's word that this column is something else. */
  async setColumn(column: number, role: ColumnRole): Promise<void> {
    if (!this.#source) throw new InputError(NOT_OPEN);
    await this.#readAs({ ...this.#source, columns: { ...this.#source.columns, [column]: role } });
  }

  async #readAs(source: { files: NamedFile[]; sheet?: string; columns: ChosenRoles }) {
    this.#draft = this.#read = await readResults(source.files, source);
    this.#source = source;
    return this.#read;
  }

  /** A file can still be read where the browser keeps nothing. */
  #ifStored<T>(use: (store: Store) => Promise<T>): Promise<T | undefined> {
    return this.classes.keeping.withStore(use).catch(() => undefined);
  }

  /** The saved quiz that the file's own wording points to. */
  likeliestQuiz<Saved extends Quiz>(quizzes: Saved[]): Saved | undefined {
    return this.#read && likeliestQuiz(this.#read, quizzes);
  }

  /** With no quiz, goes back to the file's own questions. */
  matchTo(quiz: Quiz | undefined): SetQuestion[] {
    if (!this.#read) throw new InputError(NOT_OPEN);
    this.#draft = quiz ? withQuiz(this.#read, quiz) : this.#read;
    return this.#draft.questions;
  }

  async preview(choices: ImportChoices) {
    const results = this.#chosen(choices);
    const known = choices.classId ? (await this.classes.open(choices.classId)).current.pupils : [];
    const names = namesOf(known);
    return {
      near: nearMatches(known, results.pupils).map(({ newcomer, pupils }) => ({
        newcomer,
        name: results.pupils[newcomer]?.name,
        pupils: pupils.map((id) => ({ id, name: names.get(id) })),
      })),
      subject: results.subject,
      layout: results.layout,
      sheets: results.sheets,
      columns: results.columns,
      addedBefore: await this.#ifStored((store) => whereAdded(store, results)),
      pupils: results.pupils.length,
      matched: matchPupils(known, results.pupils).filter((id) => id !== undefined).length,
      answers: results.responses.length,
      hasRepeats: this.#draft?.responses.some(({ attempt }) => attempt > 1) ?? false,
      sample: sampleOf(results),
      accepted: acceptedAnswers(results),
      notes: notesOn(results),
      skipped: [...groupBy(results.skipped, ({ reason }) => reason)].map(([reason, rows]) => {
        return { reason, sources: rows.map(({ source }) => source) };
      }),
    };
  }

  async statusesOf(questions: SetQuestion[], settings: ReadingSettings) {
    const knowledge = await this.classes.knowledge.current();
    return questions.map((question) => statusOf(question, settings, knowledge));
  }

  /** What the report would warn of, with the questions as they now stand. */
  async warnings(choices: ImportChoices, given: SetQuestion[], settings: ReadingSettings) {
    const questions = withLabelsForLetters(given);
    const responses = this.#chosen(choices)
      .responses.filter(({ question }) => questions[question]?.question.trim())
      .slice(0, ANSWERS_TO_TRY);
    const knowledge = await this.classes.knowledge.current();
    return warningsAbout(markMathsAtOnce({ questions, responses }, settings, knowledge), settings);
  }

  async fillQuestions(questions: SetQuestion[], file: Blob): Promise<SetQuestion[]> {
    return withQuestions(questions, await readQuestions(await bytesOf(file)));
  }

  /** Saves the whole import in one write, and gives the class's id. */
  async save(
    choices: ImportChoices,
    details: { className: string; title: string; questions: SetQuestion[]; same?: SamePupils },
  ) {
    const results = {
      ...this.#chosen(choices),
      questions: withLabelsForLetters(details.questions),
    };
    const open = choices.classId
      ? await this.classes.open(choices.classId)
      : this.classes.create(details.className);
    await open.edit({ ...this.classes.importEdit(details.title, results), same: details.same });
    const chosen = this.#source?.columns ?? {};
    if (Object.keys(chosen).length > 0) {
      await this.#ifStored((store) => rememberColumns(store, results.columns ?? [], chosen));
    }
    this.drop();
    return open.current.id;
  }

  drop(): void {
    this.#draft = this.#read = this.#source = undefined;
  }

  #chosen({ attempts }: ImportChoices): Results {
    if (!this.#draft) throw new InputError(NOT_OPEN);
    return withAttempts(this.#draft, attempts);
  }
}
