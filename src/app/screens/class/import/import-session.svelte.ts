import type { ImportChoices, ImportPreview, PickedFile } from '../../../../classroom/class-import';
import type { SamePupils } from '../../../../classroom/edits';
import type { Attempts, QuestionStatus } from '../../../../classroom/prepare-import';
import type { ColumnRole } from '../../../../formats/results/column-roles';
import type { SetQuestion } from '../../../../formats/results/results';
import type { SavedQuiz } from '../../../../quiz/saved-quizzes';
import { withClassroom } from '../../../bridge/classroom';
import { addressOf } from '../../../state/address';
import { Latest } from '../../../state/latest.svelte';
import { settings } from '../../../state/settings.svelte';
import { askToPersist } from '../../../state/browser-storage';
import { Task } from '../../../state/task.svelte';
import { session } from '../class-session.svelte';

/** A file on its way in. Nothing is saved until `save`. */
class ImportSession {
  readonly task = new Task();
  preview = $state.raw<ImportPreview>();
  questions = $state.raw<SetQuestion[]>([]);
  readonly statuses = new Latest<QuestionStatus[]>();
  readonly warnings = new Latest<string[]>();
  /** The places of the questions that the file left something out of. */
  incomplete = $state.raw<number[]>([]);
  attempts = $state<Attempts>('first');
  same = $state<SamePupils>({});
  /** Empty for a new class. */
  classId = $state('');
  className = $state('');
  title = $state('');
  quizzes = $state.raw<SavedQuiz[]>([]);
  /** The saved quiz that these are the answers to, or empty. */
  quizId = $state('');
  #files: PickedFile[] = [];

  async read(files: PickedFile[] | Promise<PickedFile[]>, sheet?: string): Promise<void> {
    await this.task.run('Reading', async ({ signal }) => {
      const picked = await files;
      await withClassroom((worker) => worker.readFiles(picked, sheet), signal);
      this.attempts = 'first';
      // A file can still be read where the browser keeps nothing.
      this.quizzes = await withClassroom((worker) => worker.listQuizzes()).catch(() => []);
      const quiz = await withClassroom((worker) => worker.likeliestQuiz(this.quizzes), signal);
      await this.#match(quiz, signal);
      this.#files = picked;
      this.title = sheet ?? quiz?.title ?? titleOf(picked);
      location.hash = addressOf('class', 'import');
    });
  }

  async chooseQuiz(id: string): Promise<void> {
    const [before, quiz] = [this.quizId, this.quizzes.find((one) => one.id === id)];
    this.quizId = id;
    if (!(await this.task.run('Matching', ({ signal }) => this.#match(quiz, signal))))
      this.quizId = before;
  }

  /** Resolves to whether the file can be read that way. */
  setColumn(column: number, role: ColumnRole): Promise<boolean> {
    return this.task.run('Reading', async ({ signal }) => {
      await withClassroom((worker) => worker.setColumn(column, role), signal);
      await this.#match(
        this.quizzes.find(({ id }) => id === this.quizId),
        signal,
      );
    });
  }

  async #match(quiz: SavedQuiz | undefined, signal: AbortSignal): Promise<void> {
    const questions = await withClassroom(
      (worker) => worker.matchToQuiz(quiz, settings.reading),
      signal,
    );
    const preview = await withClassroom((worker) => worker.preview(this.#choices()), signal);
    await this.#setQuestions(questions, preview);
    signal.throwIfAborted();
    this.incomplete = [...questions.keys()].filter(
      (place) => preview.subject === 'python' || this.statuses.value?.[place]?.needs,
    );
    this.quizId = quiz?.id ?? '';
    this.same = {};
    this.preview = preview;
  }

  readSheet(name: string): Promise<void> {
    return this.read(this.#files, name);
  }

  /** After a change of class or of attempts. */
  async refresh(): Promise<void> {
    this.same = {};
    await this.task.run('Reading', async ({ signal }) => {
      this.preview = await withClassroom((worker) => worker.preview(this.#choices()), signal);
    });
  }

  change(place: number, change: Partial<SetQuestion>): Promise<void> {
    return this.#setQuestions(
      this.questions.map((one, index) => (index === place ? { ...one, ...change } : one)),
    );
  }

  async fillFrom(file: Blob): Promise<void> {
    await this.task.run('Reading the questions', async () => {
      await this.#setQuestions(
        await withClassroom((worker) => worker.fillQuestions(this.questions, file)),
      );
    });
  }

  async save(): Promise<void> {
    await this.task.run('Saving', async () => {
      const details = {
        className: this.className.trim() || 'My class',
        title: this.title.trim() || 'Quiz',
        questions: this.questions,
        same: $state.snapshot(this.same),
      };
      const id = await withClassroom((worker) => worker.saveImport(this.#choices(), details));
      // Asks the browser not to clear the class when space runs low. It may refuse.
      askToPersist();
      session.forget();
      this.#leave(addressOf('class', id));
    });
  }

  discard(): void {
    this.task.cancel();
    void withClassroom((worker) => worker.dropImport());
    this.#leave(addressOf('class'));
  }

  #leave(address: string): void {
    const clear = () => {
      this.preview = undefined;
      this.#files = [];
      this.classId = this.className = '';
    };
    // Not before, or the start page would show for a moment.
    addEventListener('hashchange', clear, { once: true });
    location.replace(address);
  }

  async #setQuestions(questions: SetQuestion[], preview = this.preview): Promise<void> {
    this.questions = questions;
    if (preview?.subject === 'python') {
      this.statuses.clear();
      return this.warnings.clear();
    }
    await this.statuses.run(() =>
      withClassroom((worker) => worker.statusesOf(questions, settings.reading)),
    );
    await this.warnings.run(() =>
      withClassroom((worker) =>
        worker.importWarnings(this.#choices(), this.questions, settings.reading),
      ),
    );
  }

  #choices(): ImportChoices {
    return { attempts: this.attempts, classId: this.classId || undefined };
  }
}

function titleOf(files: PickedFile[]): string {
  const [top = '', ...below] = files[0]?.path.split('/') ?? [];
  if (files.length > 1 && below.length === 0) return 'Programs';
  return top.replace(/(?:\.[a-z]{2,5})+$/i, '').replace(/[-_]+/g, ' ');
}

export const importing = new ImportSession();
