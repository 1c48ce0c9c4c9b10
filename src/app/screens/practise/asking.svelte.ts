import type { Feedback, Help } from '../../../practise/coach';
import type { PractiseQuestion } from '../../../practise/source';
import type { Reply } from '../../../practise/tutor';
import { withCoach } from '../../bridge/coach';
import { describeError } from '../../state/describe-error';
import { settings } from '../../state/settings.svelte';

export interface Answered extends Feedback {
  reply: Reply;
}

/** One question, until it has an answer that can be marked. */
export class Asking {
  answer = $state('');
  problem = $state<string>();
  /** The readings of an ambiguous answer, for the student to choose between. */
  readings = $state.raw<string[]>([]);
  help = $state.raw<Help>();
  #busy = false;

  /** @param belief The one that is being practised. */
  constructor(
    readonly question: PractiseQuestion,
    private readonly belief?: string,
  ) {}

  /** An empty answer is "I don't know". Resolves to undefined while the student has more to do. */
  submit(answer: string): Promise<Answered | undefined> {
    return this.#attempt(async () => {
      const reply = { question: this.question, answer, wasHelped: this.help !== undefined };
      const feedback = await withCoach((coach) => coach.mark(reply, this.belief, settings.reading));
      const { verdict, message, readAs } = feedback.diagnosis;
      const isUnfinished = verdict === 'wrong-form' && feedback.matches.length === 0;
      if (verdict === 'ambiguous' && readAs.length > 1) this.readings = readAs;
      else if (isUnfinished) this.problem = message ?? 'That is the right value. Now finish it.';
      else if (verdict === 'ambiguous' || verdict === 'unreadable')
        this.problem = message ?? 'I cannot read that yet.';
      else return { ...feedback, reply };
      return undefined;
    });
  }

  async askForHelp(): Promise<void> {
    await this.#attempt(async () => {
      this.help = await withCoach((coach) => coach.help(this.question, settings.reading));
    });
  }

  edited(): void {
    [this.problem, this.readings] = [undefined, []];
  }

  async #attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    if (this.#busy) return undefined;
    this.#busy = true;
    this.edited();
    try {
      return await work();
    } catch (error) {
      this.problem = describeError(error);
      return undefined;
    } finally {
      this.#busy = false;
    }
  }
}
