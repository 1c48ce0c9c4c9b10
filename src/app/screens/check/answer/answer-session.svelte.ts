import type { Attempt } from '../../../../domain/attempt';
import { withRules } from '../../../bridge/rules';
import { freshSeed } from '../../../state/fresh-seed';
import { Latest } from '../../../state/latest.svelte';
import { settings } from '../../../state/settings.svelte';
import { ModelHelp } from '../model/model-help.svelte';
import { FollowUp } from './follow-up-session.svelte';
import { Marked, whyNotMarked } from './marked.svelte';

export type Field = 'question' | 'answer' | 'key';

interface Checked {
  marked: Marked;
  followUp?: FollowUp;
  help?: ModelHelp;
}

class AnswerSession {
  question = $state('');
  answer = $state('');
  key = $state('');
  needsKey = $state(false);
  problem = $state<{ field: Field; message: string }>();
  readonly checked = new Latest<Checked>();

  /** Resolves to the box that needs the student next, or to the result. */
  async check(): Promise<Field | 'result' | undefined> {
    this.problem = undefined;
    if (this.question.trim() === '') return this.#refuse('question', 'Type the question first.');

    const attempt: Attempt = { question: this.question, answer: this.answer };
    if (this.key.trim() !== '') attempt.correct = this.key;
    this.#stopHelp();
    if (!(await this.checked.run(() => mark(attempt)))) return undefined;
    void this.checked.value?.help?.start();

    const diagnosis = this.checked.value?.marked.diagnosis;
    const reason = diagnosis && whyNotMarked(diagnosis);
    if (reason) return this.#refuse('answer', reason);
    if (diagnosis?.verdict !== 'unmarked') return 'result';
    this.needsKey = true;
    return 'key';
  }

  start(question: string, answer: string): void {
    this.question = question;
    this.answer = answer;
    this.questionChanged();
  }

  /** The key and the result belonged to the old question. */
  questionChanged(): void {
    this.key = '';
    this.needsKey = false;
    this.problem = undefined;
    this.#stopHelp();
    this.checked.clear();
  }

  #stopHelp(): void {
    this.checked.value?.help?.task.cancel();
  }

  #refuse(field: Field, message: string): Field {
    this.checked.clear();
    this.problem = { field, message };
    return field;
  }
}

async function mark(attempt: Attempt): Promise<Checked> {
  const diagnosis = await withRules((rules) => rules.diagnose(attempt, settings.reading));
  const marked = new Marked(attempt, diagnosis);
  if (diagnosis.findings.length === 0) {
    return { marked, help: ModelHelp.for(attempt, diagnosis, settings.reading) };
  }
  const inquiry = await withRules((rules) =>
    rules.openInquiry(attempt.question, diagnosis.findings, freshSeed()),
  );
  return { marked, followUp: new FollowUp(inquiry) };
}

/** In memory only: it outlasts a visit to another screen, and goes when the page closes. */
export const session = new AnswerSession();
