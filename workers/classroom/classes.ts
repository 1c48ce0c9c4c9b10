import type { ClassEdit } from '../../src/classroom/edits';
import { knownBeliefs } from '../../src/classroom/known-beliefs';
import { classReport, pupilEvidence } from '../../src/classroom/report/class-report';
import { classTables } from '../../src/classroom/report/class-tables';
import { namesOf } from '../../src/classroom/report/names';
import { deleteClass, listClasses, type ClassSummary } from '../../src/classroom/saved-classes';
import { mathsDemo } from '../../src/classroom/simulated/demo-class';
import { pythonDemo } from '../../src/classroom/simulated/python-demo';
import type { ReadingSettings } from '../../src/domain/attempt';
import type { Subject } from '../../src/domain/catalogue-entry';
import { InputError } from '../../src/domain/input-error';
import { describeError } from '../../src/domain/model-error';
import { writeCsv, writeWorkbook } from '../../src/formats/sheets/write-sheets';
import { forgetEmbeddings } from '../../src/retrieval/embeddings';
import { analysisOf, cancelMarking, type Host } from './analyses';
import { importEdit, keeping, newClass, openClass, openClasses } from './open-classes';

export interface ViewRequest {
  id: string;
  /** Unset, the latest. */
  sitting?: string;
  hideNames: boolean;
  settings: ReadingSettings;
}

export type ClassView = Awaited<ReturnType<typeof view>>;

const DEMO_NAMES = { maths: 'Demo maths class', python: 'Demo Python class' };

async function analysed(request: ViewRequest, host: Host) {
  const open = await openClass(request.id);
  const classroom = open.current;
  const sitting =
    classroom.sittings.find(({ id }) => id === request.sitting) ?? classroom.sittings.at(-1);
  const analysis = sitting && (await analysisOf(classroom, sitting, request.settings, host));
  return {
    open,
    classroom,
    sitting,
    analysis,
    names: namesOf(classroom.pupils, request.hideNames),
  };
}

async function view(request: ViewRequest, host: Host) {
  await (await openClass(request.id)).refresh();
  const { open, classroom, sitting, analysis, names } = await analysed(request, host);
  const { id, name, simulated, sittings, pupils } = classroom;
  const earlier = sittings
    .slice(0, sitting && sittings.indexOf(sitting))
    .findLast(({ subject }) => subject === sitting?.subject);
  const before = earlier && (await analysisOf(classroom, earlier, request.settings, host));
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
    report: analysis && classReport(classroom, analysis, before),
  };
}

/** Retrieval keeps the text of the answers that it has learned from. */
const forgetWhatWasLearned = () => keeping.withStore(forgetEmbeddings);

export const classes = {
  view,
  cancelMarking,

  async listClasses(): Promise<{ classes: ClassSummary[]; problem?: string }> {
    const stored = await keeping.withStore(listClasses).then(
      (classes) => ({ classes, problem: undefined }),
      (error) => ({ classes: [], problem: describeError(error) }),
    );
    const neverSaved = [...openClasses.values()]
      .filter(
        ({ unsaved, current }) => unsaved && !stored.classes.some(({ id }) => id === current.id),
      )
      .map(({ current: { id, name, pupils, sittings } }) => ({
        id,
        name,
        pupils: pupils.length,
        sittings: sittings.length,
      }));
    return { ...stored, classes: [...neverSaved, ...stored.classes] };
  },

  /** With no edits, tries again to save. */
  async editClass(id: string, edits: ClassEdit[]): Promise<void> {
    const open = await openClass(id);
    await open.edit(...edits);
    const deletes = edits.some(({ kind }) => kind === 'delete-pupil' || kind === 'delete-sitting');
    if (deletes && !open.unsaved && !open.current.simulated) await forgetWhatWasLearned();
  },

  async deleteClass(id: string): Promise<void> {
    const { simulated } = openClasses.get(id)?.current ?? {};
    openClasses.delete(id);
    await keeping.withStore((store) => deleteClass(store, id));
    if (!simulated) await forgetWhatWasLearned();
  },

  /** Gives its id. It is made once, so that the teacher can try things out on it. */
  async openDemo(subject: Subject): Promise<string> {
    const id = `demo-${subject}`;
    if ((await classes.listClasses()).classes.some((one) => one.id === id)) return id;
    const sittings = subject === 'maths' ? mathsDemo() : pythonDemo();
    const open = newClass(DEMO_NAMES[subject], { id, simulated: true });
    await open.edit(...sittings.map(({ title, results }) => importEdit(title, results)));
    return id;
  },

  async evidence(request: ViewRequest, pupils: number[], host: Host) {
    const { analysis } = await analysed(request, host);
    return analysis ? pupils.map((pupil) => pupilEvidence(analysis, pupil)) : [];
  },

  async exportClass(request: ViewRequest, format: 'csv' | 'xlsx', host: Host): Promise<Uint8Array> {
    const { classroom, analysis, names } = await analysed(request, host);
    if (!analysis) throw new InputError('This class has no answers to export.');
    const tables = classTables(classroom, analysis, names);
    return format === 'csv' ? writeCsv(tables[0].rows) : writeWorkbook(tables);
  },

  beliefsIn(subject: Subject) {
    return [...knownBeliefs().values()]
      .filter((one) => one.subject === subject)
      .map(({ id, belief }) => ({ id, belief }));
  },
};
