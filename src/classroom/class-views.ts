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
    const earlier = sittings
      .slice(0, sitting && sittings.indexOf(sitting))
      .findLast(({ subject }) => subject === sitting?.subject);
    const before = earlier && (await this.analyses.of(classroom, earlier, request.settings, host));
    return {
      id,
      name,
      simulated,
      unsaved: open.unsaved,
      names,
      pupils: pupils.map(({ id, mergedInto }) => ({ id, mergedInto })),
      sittings: sittings.map(({ id, title, date, responses }) => ({
        id,
        title,
        date,
        answers: responses.length,
      })),
      sitting: sitting?.id,
      comparedWith: earlier?.title,
      warnings:
        analysis?.subject === 'maths'
          ? warningsAbout(analysis.answers, request.settings)
          : warningsAboutTests(analysis?.answers ?? []),
      exercises: sitting?.subject === 'python' ? sitting.questions : [],
      report: analysis && classReport(classroom, analysis, before),
    };
  }

  async evidence(request: ViewRequest, pupils: number[], host: MarkingHost) {
    const { analysis } = await this.#analysed(request, host);
    return analysis ? pupils.map((pupil) => pupilEvidence(analysis, pupil)) : [];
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
    const analysis =
      sitting && (await this.analyses.of(classroom, sitting, request.settings, host));
    return {
      open,
      classroom,
      sitting,
      analysis,
      names: namesOf(classroom.pupils, request.hideNames),
    };
  }
}
