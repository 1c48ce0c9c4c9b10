import {
  acceptedAnswers,
  notesOn,
  statusOf,
  withAttempts,
  withQuestions,
  type Attempts,
} from '../../src/classroom/prepare-import';
import { matchPupils } from '../../src/classroom/pupils';
import type { ReadingSettings } from '../../src/domain/attempt';
import { groupBy } from '../../src/domain/group-by';
import { InputError } from '../../src/domain/input-error';
import { checkImportSize } from '../../src/formats/decode-text';
import { isWorthReading } from '../../src/formats/programs/program-text';
import { readQuestions } from '../../src/formats/quiz/read-questions';
import { readResults } from '../../src/formats/results/read-results';
import type { Results, SetQuestion } from '../../src/formats/results/results';
import { importEdit, newClass, openClass } from './open-classes';

export interface PickedFile {
  path: string;
  file: Blob;
}

export interface ImportChoices {
  attempts: Attempts;
  /** The class to add to. Unset, a new one. */
  classId?: string;
}

export type ImportPreview = Awaited<ReturnType<typeof imports.preview>>;

const SAMPLE_PUPILS = 5;
const SAMPLE_QUESTIONS = 6;

/** The file that has been read and not yet saved. It stays here, as it may be too large to post. */
let draft: Results | undefined;

function chosen({ attempts }: ImportChoices): Results {
  if (!draft) throw new InputError('The file is no longer open. Choose it again.');
  return withAttempts(draft, attempts);
}

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  checkImportSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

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

export const imports = {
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
    draft = await readResults(files, { sheet });
    return draft.questions;
  },

  async preview(choices: ImportChoices) {
    const results = chosen(choices);
    const known = choices.classId ? (await openClass(choices.classId)).current.pupils : [];
    return {
      subject: results.subject,
      layout: results.layout,
      sheets: results.sheets,
      pupils: results.pupils.length,
      matched: matchPupils(known, results.pupils).filter((id) => id !== undefined).length,
      answers: results.responses.length,
      hasRepeats: draft?.responses.some(({ attempt }) => attempt > 1) ?? false,
      sample: sampleOf(results),
      accepted: acceptedAnswers(results),
      notes: notesOn(results),
      skipped: [...groupBy(results.skipped, ({ reason }) => reason)].map(([reason, rows]) => {
        return { reason, sources: rows.map(({ source }) => source) };
      }),
    };
  },

  statusesOf(questions: SetQuestion[], settings: ReadingSettings) {
    return questions.map((question) => statusOf(question, settings));
  },

  async fillQuestions(questions: SetQuestion[], file: Blob): Promise<SetQuestion[]> {
    return withQuestions(questions, await readQuestions(await bytesOf(file)));
  },

  /** Saves the whole import in one write, and gives the class's id. */
  async saveImport(
    choices: ImportChoices,
    details: { className: string; title: string; questions: SetQuestion[] },
  ) {
    const results = { ...chosen(choices), questions: details.questions };
    const open = choices.classId ? await openClass(choices.classId) : newClass(details.className);
    await open.edit(importEdit(details.title, results));
    draft = undefined;
    return open.current.id;
  },

  dropImport(): void {
    draft = undefined;
  },
};
