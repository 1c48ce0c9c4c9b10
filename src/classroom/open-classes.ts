import { Department } from '../department/department';
import { SavedKnowledge } from '../department/saved-knowledge';
import type { Subject } from '../domain/catalogue-entry';
import { describeError } from '../domain/model-error';
import type { Results } from '../formats/results/results';
import type { Keeping } from '../ports/keeping';
import { forgetEmbeddings } from '../retrieval/embeddings';
import { answerKey, emptyClassroom, type Classroom } from './classroom';
import type { ClassEdit } from './edits';
import { OpenClass } from './open-class';
import { deleteClass, listClasses, type ClassSummary } from './saved-classes';
import { mathsDemo } from './simulated/demo-class';
import { pythonDemo } from './simulated/python-demo';

const DEMO_NAMES = { maths: 'Demo maths class', python: 'Demo Python class' };

/** The classes on this device. It holds the one in use, and any whose changes could not be saved. */
export class OpenClasses {
  readonly #held = new Map<string, OpenClass>();

  readonly knowledge: SavedKnowledge;
  readonly department: Department;

  /** @param today The teacher's own date, as 2026-03-02. */
  constructor(
    readonly keeping: Keeping,
    readonly today: () => string,
  ) {
    this.knowledge = new SavedKnowledge(keeping);
    this.department = new Department(this.knowledge, keeping.freshId);
  }

  async open(id: string): Promise<OpenClass> {
    return this.#held.get(id) ?? this.#hold(await OpenClass.load(this.keeping, id));
  }

  /** The first edit saves it. */
  create(name: string, extra: Partial<Classroom> = {}): OpenClass {
    const classroom = { ...emptyClassroom(this.keeping.freshId(), name), ...extra };
    return this.#hold(new OpenClass(this.keeping, classroom));
  }

  importEdit(title: string, results: Results): Extract<ClassEdit, { kind: 'import' }> {
    return { kind: 'import', id: this.keeping.freshId(), title, date: this.today(), results };
  }

  async list(): Promise<{ classes: ClassSummary[]; problem?: string }> {
    const stored = await this.keeping.withStore(listClasses).then(
      (classes) => ({ classes, problem: undefined }),
      (error) => ({ classes: [], problem: describeError(error) }),
    );
    const isStored = (id: string) => stored.classes.some((one) => one.id === id);
    const neverSaved = [...this.#held.values()]
      .filter(({ unsaved, current }) => unsaved && !isStored(current.id))
      .map(({ current: { id, name, pupils, sittings } }) => ({
        id,
        name,
        pupils: pupils.length,
        sittings: sittings.length,
      }));
    return { ...stored, classes: [...neverSaved, ...stored.classes] };
  }

  /** With no edits, tries again to save. */
  async edit(id: string, edits: ClassEdit[]): Promise<void> {
    const open = await this.open(id);
    const before = open.current;
    await open.edit(...edits);
    if (open.unsaved || before.simulated) return;
    for (const edit of edits) if (edit.kind === 'rule') await this.#bank(edit, before);
    const deletes = edits.some(({ kind }) => kind === 'delete-pupil' || kind === 'delete-sitting');
    if (deletes) await this.#forgetWhatWasLearned();
  }

  /** A label holds for every class. Only the class that gave it can take it back. */
  async #bank({ given, decision }: Extract<ClassEdit, { kind: 'rule' }>, before: Classroom) {
    const belief =
      decision?.kind === 'belief' ? { id: decision.id, belief: decision.belief } : null;
    if (given.subject === 'python')
      return belief ? this.department.nameInPython(belief) : undefined;
    const earlier = before.rulings.find((ruling) => answerKey(ruling) === answerKey(given));
    if (belief || earlier?.decision.kind === 'belief') await this.department.label(given, belief);
  }

  async delete(id: string): Promise<void> {
    const { simulated } = this.#held.get(id)?.current ?? {};
    this.#held.delete(id);
    await this.keeping.withStore((store) => deleteClass(store, id));
    if (!simulated) await this.#forgetWhatWasLearned();
  }

  /** Gives its id. It is made once, so that the teacher can try things out on it. */
  async openDemo(subject: Subject): Promise<string> {
    const id = `demo-${subject}`;
    if ((await this.list()).classes.some((one) => one.id === id)) return id;
    const sittings = subject === 'maths' ? mathsDemo() : pythonDemo();
    const open = this.create(DEMO_NAMES[subject], { id, simulated: true });
    await open.edit(...sittings.map(({ title, results }) => this.importEdit(title, results)));
    return id;
  }

  /** Retrieval keeps the text of the answers that it has learned from. */
  #forgetWhatWasLearned(): Promise<void> {
    return this.keeping.withStore(forgetEmbeddings);
  }

  #hold(open: OpenClass): OpenClass {
    for (const [id, { unsaved }] of this.#held) if (!unsaved) this.#held.delete(id);
    this.#held.set(open.current.id, open);
    return open;
  }
}
