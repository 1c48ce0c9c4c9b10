import type { ReadingSettings } from '../domain/attempt';
import { InputError } from '../domain/input-error';
import { writeCsv, writeWorkbook } from '../formats/sheets/write-sheets';
import type { Analyses, MarkingHost } from './analyses';
import type { OpenClasses } from './open-classes';
import { classReport, pupilEvidence } from './report/class-report';
import { classTables } from './report/class-tables';
import { namesOf } from './report/names';
import { warningsAboutTests } from './report/programs-report';
import { warningsAbout } from './report/warnings';
import { unreadQuestions } from './unread-questions';

export interface ViewRequest {
  id: string;
  /** Unset, the latest. */
  sitting?: string;
  hideNames: boolean;
  settings: ReadingSettings;
}

export type ClassView = Awaited<ReturnType<ClassViews['view']>>;

/** One sitting of a class, as the screen shows it and as it is exported. */
export class ClassViews {
  constructor(
    private readonly classes: OpenClasses,
    private readonly analyses: Analyses,
  ) {}

  async view(request: ViewRequest, host: MarkingHost) {
    await (await this.classes.open(request.id)).refresh();
    const { open, classroom, sitting, analysis, names } = await this.#analysed(request, host);
    const { id, name, simulated, sittings, pupils } = classroom;
    const report = analysis && classReport(classroom, analysis);
    // The order of the register would give the names away.
    const shownAs = (pupil: { id: number }) => names.get(pupil.id) ?? '';
    if (request.hideNames)
      report?.pupils.sort((a, b) => shownAs(a).localeCompare(shownAs(b), 'en', { numeric: true }));
    const answered = sittings.map(({ responses }) => new Set(responses.map(({ pupil }) => pupil)));
    return {
      id,
      name,
      simulated,
      unsaved: open.unsaved,
      names,
      pupils: pupils.map(({ id, mergedInto }) => {
        const sat = sittings.filter((_, place) => answered[place]?.has(id)).map((one) => one.id);
        return { id, mergedInto, sat };
      }),
      sittings: sittings.map(({ id, title, date, responses }) => ({
        id,
        title,
        date,
        answers: responses.length,
      })),
      sitting: sitting?.id,
      warnings:
        analysis?.subject === 'maths'
          ? warningsAbout(analysis.answers, request.settings)
          : warningsAboutTests(analysis?.answers ?? []),
      notRun: analysis?.answers.find(({ notRun }) => notRun)?.notRun,
      exercises: sitting?.subject === 'python' ? sitting.questions : [],
      report,
    };
  }

  /** Apart from the view, since only a device with a language model has any use for them. */
  async unread(id: string, sittingId: string, settings: ReadingSettings) {
    const { sittings, simulated } = (await this.classes.open(id)).current;
    const sitting = sittings.find((one) => one.id === sittingId);
    if (simulated || sitting?.subject !== 'maths') return [];
    return unreadQuestions(sitting.questions, await this.classes.knowledge.current(), settings);
  }

  async evidence(request: ViewRequest, pupils: number[], host: MarkingHost) {
    const { analysis } = await this.#analysed(request, host);
    return analysis ? pupils.map((pupil) => pupilEvidence(analysis, pupil)) : [];
  }

  /** Who is who, for a teacher who has printed sheets with the names hidden. */
  async nameList(id: string) {
    const { pupils } = (await this.classes.open(id)).current;
    const [real, hidden] = [namesOf(pupils), namesOf(pupils, true)];
    return pupils
      .filter(({ mergedInto }) => mergedInto === undefined)
      .map((pupil) => ({ name: real.get(pupil.id) ?? '', hidden: hidden.get(pupil.id) ?? '' }))
      .sort((a, b) => a.hidden.localeCompare(b.hidden, 'en', { numeric: true }));
  }

  async exportClass(
    request: ViewRequest,
    format: 'csv' | 'xlsx',
    host: MarkingHost,
  ): Promise<Uint8Array> {
    const { classroom, analysis, names } = await this.#analysed(request, host);
    if (!analysis) throw new InputError('This class has no answers to export.');
    const tables = classTables(classroom, analysis, names);
    return format === 'csv' ? writeCsv(tables[0].rows) : writeWorkbook(tables);
  }

  async #analysed(request: ViewRequest, host: MarkingHost) {
    const open = await this.classes.open(request.id);
    const classroom = open.current;
    const sitting =
      classroom.sittings.find(({ id }) => id === request.sitting) ?? classroom.sittings.at(-1);
    const basis = { settings: request.settings, knowledge: await this.classes.knowledge.current() };
    const analysis = sitting && (await this.analyses.of(classroom, sitting, basis, host));
    return {
      open,
      classroom,
      sitting,
      analysis,
      names: namesOf(classroom.pupils, request.hideNames),
    };
  }
}
