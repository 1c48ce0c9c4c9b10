import type { Inquiry } from '../../../../domain/inquiry';
import { withRules } from '../../../bridge/rules';
import { describeError } from '../../../state/describe-error';
import { freshSeed } from '../../../state/fresh-seed';
import { settings } from '../../../state/settings.svelte';
import { Marked, whyNotMarked } from './marked.svelte';

export class FollowUp {
  inquiry: Inquiry;
  answer = $state('');
  problem = $state<string>();
  /** The readings of an ambiguous answer, for the student to choose between. */
  readings = $state.raw<string[]>([]);
  /** The last follow-up question that was marked. */
  last = $state.raw<Marked>();
  #busy = false;

  constructor(inquiry: Inquiry) {
    this.inquiry = $state.raw(inquiry);
  }

  /** Resolves to whether the answer was marked. */
  async submit(): Promise<boolean> {
    const { inquiry, answer } = this;
    if (this.#busy || inquiry.next === null) return false;
    this.#busy = true;
    this.setAnswer(answer);
    try {
      const { inquiry: updated, diagnosis } = await withRules((rules) =>
        rules.answerInquiry(inquiry, answer, freshSeed(), settings.reading),
      );
      this.problem = whyNotMarked(diagnosis);
      if (diagnosis.verdict === 'ambiguous') this.readings = diagnosis.readAs;
      if (this.problem || this.readings.length > 0) return false;

      this.last = new Marked({ question: inquiry.next, answer }, diagnosis);
      this.inquiry = updated;
      this.answer = '';
      return true;
    } catch (error) {
      this.problem = describeError(error);
      return false;
    } finally {
      this.#busy = false;
    }
  }

  setAnswer(answer: string): void {
    this.answer = answer;
    this.problem = undefined;
    this.readings = [];
  }
}
