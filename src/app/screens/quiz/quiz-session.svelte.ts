import { freshId } from '../../../adapters/fresh-id';
import type { ClassReport } from '../../../classroom/report/class-report';
import { InputError } from '../../../domain/input-error';
import { MOST_QUESTIONS, type QuizQuestion } from '../../../formats/quiz/quiz';
import type { Progress } from '../../../ports/job';
import type { QuizFormat } from '../../../quiz/export-quiz';
import type { SavedQuiz } from '../../../quiz/saved-quizzes';
import { withClassroom, withHost } from '../../bridge/classroom';
import { withJobPort } from '../../bridge/job-port';
import { counted } from '../../components/counted';
import { offerFile } from '../../components/offer-file';
import { describeError } from '../../state/describe-error';
import { freshSeed } from '../../state/fresh-seed';
import { Latest } from '../../state/latest.svelte';
import { settings } from '../../state/settings.svelte';
import { Task } from '../../state/task.svelte';

export const TOP_BELIEFS = 3;
// One matching answer is weak evidence, so each belief gets the chance to show twice.
const QUESTIONS_FOR_EACH = 2;

export interface Item {
  /** Stays with a question as it is edited and moved. */
  key: string;
  question: QuizQuestion;
}

/** The quiz being written. Every change is saved as it is made. */
class QuizSession {
  title = $state('');
  items = $state.raw<Item[]>([]);
  readonly task = new Task();
  readonly saved = new Latest<SavedQuiz[]>();
  /** What the teacher should know about the last thing that was done. */
  remarks = $state.raw<string[]>([]);
  /** Why the quiz is not saved, when it is not. */
  unsaved = $state<string>();
  removed = $state.raw<{ item: Item; place: number }>();
  #stored: Pick<SavedQuiz, 'id' | 'revision'> = { id: freshId() };
  #saving = Promise.resolve();
  /** That of the task in hand. */
  #signal?: AbortSignal;

  get id(): string {
    return this.#stored.id;
  }

  open(quiz?: SavedQuiz): void {
    this.task.cancel();
    this.#stored = { id: quiz?.id ?? freshId(), revision: quiz?.revision };
    this.title = quiz?.title ?? '';
    this.items = quiz?.questions.map(keyed) ?? [];
    this.remarks = [];
    this.unsaved = this.removed = undefined;
  }

  async listSaved(): Promise<void> {
    await this.#saving;
    await this.saved.run(() => withClassroom((worker) => worker.listQuizzes()));
  }

  /** A new quiz on a class's top misconceptions. */
  followUp(className: string, report: ClassReport): Promise<void> {
    this.open();
    return this.#add(`${className}: follow-up`, () => this.#forClass(report));
  }

  addForClass(id: string): Promise<void> {
    return this.#add('Follow-up quiz', async () => {
      const request = { id, hideNames: true, settings: settings.reading };
      return this.#forClass((await withHost((worker, host) => worker.view(request, host))).report);
    });
  }

  addForBeliefs(title: string, ids: string[], count: number): Promise<void> {
    return this.#add(title, async () => {
      const { questions } = await this.#draw(ids, count);
      if (questions.length < count)
        this.remarks = [
          `These topics had only ${counted(questions.length, 'more question')} to give.`,
        ];
      return questions;
    });
  }

  addOwn(file: Blob): Promise<void> {
    return this.#add('My quiz', () =>
      withClassroom((worker) => worker.ownQuestions(file, freshSeed(), settings.reading)),
    );
  }

  /** The same belief with other numbers. */
  async redraw({ key, question: { target = '' } }: Item): Promise<void> {
    await this.#run('Choosing numbers', async () => {
      const [question] = (await this.#draw([target], 1)).questions;
      if (question) this.change(key, question);
      else this.remarks = ['There is no other question for that misconception.'];
    });
  }

  /** Fresh options for a stem that has been edited. */
  async rebuild({ key, question: { stem } }: Item): Promise<void> {
    await this.#run('Writing options', async () => {
      const built = await withClassroom((worker) =>
        worker.buildQuestion({ question: stem }, freshSeed(), settings.reading),
      );
      if (built.options.some(({ belief }) => belief)) this.change(key, built);
      else this.remarks = ['No rule covers that question, so its options were left as they are.'];
    });
  }

  change(key: string, question: QuizQuestion): void {
    this.#set(this.items.map((item) => (item.key === key ? { key, question } : item)));
  }

  move(from: number, to: number): void {
    const item = this.items[from];
    if (item && this.items[to]) this.#set(this.items.toSpliced(from, 1).toSpliced(to, 0, item));
  }

  remove(place: number): void {
    const item = this.items[place];
    this.#set(this.items.toSpliced(place, 1));
    this.removed = item && { item, place };
  }

  putBack(): void {
    if (this.removed) this.#set(this.items.toSpliced(this.removed.place, 0, this.removed.item));
  }

  async export(format: QuizFormat): Promise<void> {
    await this.#run('Exporting', async () => {
      const quiz = this.#quiz();
      const { ending, bytes, leftOut } = await withClassroom((worker) =>
        worker.exportQuiz(quiz, format),
      );
      offerFile(quiz.title + ending, bytes);
      this.remarks = leftOut;
    });
  }

  async delete(): Promise<void> {
    await this.#run('Deleting', async () => {
      await this.#saving;
      await withClassroom((worker) => worker.deleteQuiz(this.id));
      this.open();
      await this.listSaved();
    });
  }

  /** Saves go one at a time, since each must name the revision that the last one made. */
  save(): void {
    const [stored, quiz] = [this.#stored, this.#quiz()];
    this.#saving = this.#saving.then(async () => {
      try {
        const { id, revision, title } = await withClassroom((worker) =>
          worker.saveQuiz({ ...quiz, ...stored }),
        );
        if (id !== stored.id && stored === this.#stored) {
          this.title = title;
          this.remarks = [
            'This quiz was changed in another tab, so your version was saved as a copy.',
          ];
        }
        Object.assign(stored, { id, revision });
        this.unsaved = undefined;
      } catch (error) {
        this.unsaved = describeError(error);
      }
    });
  }

  async #forClass(report?: ClassReport): Promise<QuizQuestion[]> {
    const ids = report?.beliefs.slice(0, TOP_BELIEFS).map(({ id }) => id) ?? [];
    if (ids.length === 0)
      throw new InputError('No misconception stands out in that class’s latest quiz.');
    const { questions, untested } = await this.#draw(ids, ids.length * QUESTIONS_FOR_EACH);
    this.remarks = untested.map(
      (id) => `No multiple-choice question could be made for: ${report?.about.get(id)?.belief}`,
    );
    return questions;
  }

  #draw(ids: string[], count: number) {
    const request = {
      ids,
      count,
      seed: freshSeed(),
      existing: this.#quiz().questions,
      settings: settings.reading,
    };
    const signal = this.#signal;
    const onProgress = ({ done, total }: Progress) => {
      if (!signal?.aborted)
        this.task.status = { label: 'Choosing numbers', fraction: done / total };
    };
    return withJobPort({ signal, onProgress }, (port) =>
      withClassroom((worker) => worker.makeQuestions(port, request), signal),
    );
  }

  async #add(title: string, make: () => Promise<QuizQuestion[]>): Promise<void> {
    await this.#run('Writing questions', async (signal) => {
      const questions = await make();
      signal.throwIfAborted();
      if (this.items.length + questions.length > MOST_QUESTIONS)
        throw new InputError(`A quiz can have up to ${MOST_QUESTIONS} questions.`);
      if (questions.length === 0) return;
      this.title ||= title;
      this.#set([...this.items, ...questions.map(keyed)]);
    });
  }

  #run(label: string, work: (signal: AbortSignal) => Promise<void>): Promise<boolean> {
    this.remarks = [];
    return this.task.run(label, ({ signal }) => work((this.#signal = signal)));
  }

  #set(items: Item[]): void {
    this.items = items;
    this.removed = undefined;
    this.save();
  }

  #quiz() {
    return {
      title: this.title.trim() || 'Quiz',
      questions: this.items.map(({ question }) => question),
    };
  }
}

function keyed(question: QuizQuestion): Item {
  return { key: freshId(), question };
}

export const drafting = new QuizSession();
