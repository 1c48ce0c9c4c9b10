import type {
  AnswerSheet,
  Collection,
  Owner,
  SheetRow,
  Taking,
} from '../../../../classroom/quiz/collecting';
import type { HandIn } from '../../../../formats/quiz/hand-in';
import { withClassroom } from '../../../bridge/classroom';
import { describeError } from '../../../state/describe-error';
import { session } from '../../class/class-session.svelte';
import { drafting } from '../quiz-session.svelte';

export type Waiting = Exclude<Taking, { kind: 'taken' }>;

/** One class's answers to the open quiz. Each change shows at once, and is saved in its turn. */
export class CollectSession {
  collection = $state.raw<Collection>();
  sheet = $state.raw<Omit<AnswerSheet, 'rows'>>();
  rows = $state.raw<SheetRow[]>([]);
  /** Why the last thing was not saved. */
  problem = $state<string>();
  /** What became of the last hand-in. */
  news = $state.raw<{ isGood: boolean; text: string }>();
  /** Hand-ins that need the teacher's word. */
  waiting = $state.raw<Waiting[]>([]);
  #typed = $state.raw<SheetRow[]>([]);
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(private readonly classId: string) {}

  get isSaving(): boolean {
    return this.#typed.length > 0;
  }

  /** With no round, the latest. */
  open(round?: number): Promise<boolean> {
    return this.#inTurn(async () => {
      const place = { classId: this.classId, quiz: await drafting.completed() };
      const sat = await withClassroom((worker) => worker.roundsSat(place));
      this.collection = { ...place, round: round ?? Math.max(1, sat) };
    });
  }

  change(row: SheetRow, part: Partial<SheetRow>): void {
    const changed = { ...row, ...part };
    if (changed.answers.every((answer) => answer === null)) changed.receipt = undefined;
    this.rows = this.rows.map((one) => (one.pupil === row.pupil ? changed : one));
    this.#typed = [...this.#typed.filter(({ pupil }) => pupil !== row.pupil), changed];
    void this.save();
  }

  /** Whatever is typed while one save is under way goes together in the next. */
  save(): Promise<boolean> {
    const savePapers = async () => {
      const [collection, papers] = [this.collection as Collection, this.#typed];
      await withClassroom((worker) => worker.recordPapers(collection, papers));
      this.#typed = this.#typed.filter((paper) => !papers.includes(paper));
    };
    return this.#inTurn(savePapers, () => this.isSaving);
  }

  /** Takes in what another tab has saved. */
  refresh(): Promise<boolean> {
    return this.#inTurn(async () => {});
  }

  addNames(pasted: string): Promise<boolean> {
    return this.#inTurn(() => withClassroom((worker) => worker.addNames(this.classId, pasted)));
  }

  /** `source` names the file, where there may be several. Resolves to whether it could be read. */
  async take(text: string, source?: string): Promise<boolean> {
    let taking: Taking | undefined;
    await this.#inTurn(async () => {
      try {
        const collection = this.collection as Collection;
        taking = await withClassroom((worker) => worker.takeHandIn(collection, text));
      } catch (error) {
        this.refuse(describeError(error), source);
      }
    });
    if (taking) this.#report(taking);
    return taking !== undefined;
  }

  refuse(reason: string, source?: string): void {
    this.news = { isGood: false, text: source ? `${source}: ${reason}` : reason };
  }

  async settle(waiting: Waiting, owner: Owner): Promise<void> {
    let taking: Taking | undefined;
    await this.#inTurn(async () => {
      const collection = this.collection as Collection;
      taking = await withClassroom((worker) =>
        worker.takeHandInFor(collection, waiting.handIn, owner),
      );
    });
    if (!taking) return;
    this.dismiss(waiting);
    this.#report(taking);
  }

  dismiss(waiting: Waiting): void {
    this.waiting = this.waiting.filter((one) => one !== waiting);
    this.news = undefined;
  }

  nameOf(pupil: number): string {
    return this.rows.find((row) => row.pupil === pupil)?.name ?? '';
  }

  #report(taking: Taking): void {
    if (taking.kind === 'taken') {
      this.news = { isGood: true, text: `${this.nameOf(taking.pupil)}’s answers are in.` };
      return;
    }
    const isSame = ({ handIn }: { handIn: HandIn }) =>
      JSON.stringify(handIn) === JSON.stringify(taking.handIn);
    this.waiting = [...this.waiting.filter((one) => !isSame(one)), taking];
    this.news = { isGood: false, text: 'That one is not in yet. See below.' };
  }

  /** Does the work, and then shows the class as it now stands. */
  #inTurn(work: () => Promise<void>, isNeeded = () => true): Promise<boolean> {
    const turn = this.#lastTurn.then(async () => {
      try {
        if (!isNeeded()) return true;
        await work();
        await this.#show();
        return true;
      } catch (error) {
        this.problem = describeError(error);
        return false;
      }
    });
    this.#lastTurn = turn;
    return turn;
  }

  async #show(): Promise<void> {
    const { collection } = this;
    if (!collection) return;
    const { rows, ...sheet } = await withClassroom((worker) => worker.answerSheet(collection));
    this.sheet = sheet;
    this.rows = rows.map((row) => this.#typed.find(({ pupil }) => pupil === row.pupil) ?? row);
    this.problem = undefined;
    // Marking can wait for a pause in the typing. Saving cannot.
    if (!this.isSaving) void session.open(this.classId, sheet.sitting);
  }
}
