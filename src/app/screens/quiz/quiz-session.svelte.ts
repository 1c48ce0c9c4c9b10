import { freshId } from '../../../adapters/fresh-id';
import type { ClassReport } from '../../../classroom/report/class-report';
import type { Question } from '../../../domain/attempt';
import { InputError } from '../../../domain/input-error';
import { paperOf } from '../../../formats/quiz/paper';
import { MOST_QUESTIONS, type Quiz, type QuizQuestion } from '../../../formats/quiz/quiz';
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

interface Named {
  id: string;
  belief: string;
}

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
  id = $state(freshId());
  #givenOut = $state.raw<QuizQuestion[]>();
  #stored: Pick<SavedQuiz, 'id' | 'revision'> = { id: this.id };
  #saving = Promise.resolve();
  /** That of the task in hand. */
  #signal?: AbortSignal;

  readonly quiz: Quiz = $derived({
    title: this.title.trim() || 'Quiz',
    questions: this.items.map(({ question }) => question),
  });

  /** Whether pupils have a version whose questions or options are not these. */
  readonly differsFromPupils = $derived.by(() => {
    const questions = this.#givenOut;
    return !!questions && paperOf({ title: '', questions }).mark !== paperOf(this.quiz).mark;
  });

  open(quiz?: SavedQuiz): void {
    this.task.cancel();
    this.id = quiz?.id ?? freshId();
    this.#stored = { id: this.id, revision: quiz?.revision };
    this.#givenOut = quiz?.givenOut;
    this.title = quiz?.title ?? '';
    this.items = quiz?.questions.map(keyed) ?? [];
    this.remarks = [];
    this.unsaved = this.removed = undefined;
  }

  /** The quiz that an address names. */
  async openSaved(id: string): Promise<void> {
    if (id === this.id) return;
    let found: SavedQuiz | undefined;
    await this.#run('Opening', async () => {
      await this.#saving;
      found = (await withClassroom((worker) => worker.listQuizzes())).find((one) => one.id === id);
      if (!found) throw new InputError('That quiz is not on this device.');
    });
    if (found) this.open(found);
  }

  markGivenOut(): void {
    this.#givenOut = this.quiz.questions;
    this.save();
  }

  forgetGivenOut(): void {
    this.#givenOut = undefined;
    this.save();
  }

  backToGivenOut(): void {
    if (this.#givenOut) this.#set(this.#givenOut.map(keyed));
  }

  /** With a task for each question that the teacher has written or reworded. */
  completed(): Promise<Quiz> {
    return withClassroom((worker) => worker.withTasks(this.quiz, settings.reading));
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

  /** A new quiz on the beliefs that are due to be tested again. */
  recheck(className: string, beliefs: Named[]): Promise<void> {
    this.open();
    return this.#add(`${className}: recheck`, () => this.#forBeliefs(beliefs));
  }

  addFromBank(questions: Question[]): Promise<void> {
    return this.#add('My quiz', () => this.#build(questions));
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
    return this.#add('My quiz', async () => {
      const { title = '', questions } = await withClassroom((worker) =>
        worker.ownQuestions(file, freshSeed(), settings.reading),
      );
      this.title ||= title;
      return questions;
    });
  }

  /** The same belief with other numbers. */
  async redraw({ key, question: { target = '', typed } }: Item): Promise<void> {
    await this.#run('Choosing numbers', async () => {
      const [question] = (await this.#draw([target], 1)).questions;
      if (question) this.change(key, { ...question, typed });
      else this.remarks = ['There is no other question for that misconception.'];
    });
  }

  /** Fresh options for a stem that has been edited. */
  async rebuild({ key, question: { stem, typed } }: Item): Promise<void> {
    await this.#run('Writing options', async () => {
      const [built] = await this.#build([{ question: stem }]);
      if (built?.options.some(({ belief }) => belief)) this.change(key, { ...built, typed });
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
      const quiz = await this.completed();
      const { ending, bytes, remarks } = await withClassroom((worker) =>
        worker.exportQuiz(quiz, format),
      );
      offerFile(quiz.title + ending, bytes);
      this.remarks = remarks;
    });
  }

  delete(): Promise<boolean> {
    return this.#run('Deleting', async () => {
      await this.#saving;
      await withClassroom((worker) => worker.deleteQuiz(this.id));
    });
  }

  /** Saves go one at a time, since each must name the revision that the last one made. */
  save(): void {
    const [stored, quiz] = [this.#stored, { ...this.quiz, givenOut: this.#givenOut }];
    this.#saving = this.#saving.then(async () => {
      try {
        const { id, revision, title } = await withClassroom((worker) =>
          worker.saveQuiz({ ...quiz, ...stored }, settings.reading),
        );
        if (id !== stored.id && stored === this.#stored) {
          this.id = id;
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

  #build(questions: Question[]): Promise<QuizQuestion[]> {
    return withClassroom((worker) =>
      worker.buildQuestions(questions, freshSeed(), settings.reading),
    );
  }

  #forClass(report?: ClassReport): Promise<QuizQuestion[]> {
    const top = report?.beliefs
      .slice(0, TOP_BELIEFS)
      .flatMap(({ id }) => report.about.get(id) ?? []);
    if (!top?.length)
      throw new InputError('No misconception stands out in that class’s latest quiz.');
    return this.#forBeliefs(top);
  }

  async #forBeliefs(beliefs: Named[]): Promise<QuizQuestion[]> {
    const ids = beliefs.map(({ id }) => id);
    const { questions, untested } = await this.#draw(ids, ids.length * QUESTIONS_FOR_EACH);
    this.remarks = beliefs
      .filter(({ id }) => untested.includes(id))
      .map(({ belief }) => `No question could be made for: ${belief}`);
    return questions;
  }

  #draw(ids: string[], count: number) {
    const request = {
      ids,
      count,
      seed: freshSeed(),
      existing: this.quiz.questions,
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
}

function keyed(question: QuizQuestion): Item {
  return { key: freshId(), question };
}

export const drafting = new QuizSession();
