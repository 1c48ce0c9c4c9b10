import type { Attempt } from '../../../../domain/attempt';
import type { Diagnosis } from '../../../../domain/diagnosis';
import { withRules } from '../../../bridge/rules';
import { freshSeed } from '../../../state/fresh-seed';
import { hasKnowledge } from '../../../state/has-knowledge';
import { Latest } from '../../../state/latest.svelte';
import { settings } from '../../../state/settings.svelte';
import type { ModelHelp } from '../model/model-help.svelte';
import { FollowUp } from './follow-up-session.svelte';
import { Marked, whyNotMarked } from './marked.svelte';

export type Field = 'question' | 'answer' | 'method' | 'key';

interface Checked {
  marked: Marked;
  followUp?: FollowUp;
  help?: ModelHelp;
  /** A question to try, where there is no belief to test. */
  similar?: string | null;
  /** The student asked for the steps, in place of a verdict. */
  isStuck?: boolean;
}

class AnswerSession {
  question = $state('');
  answer = $state('');
  key = $state('');
  method = $state('');
  /** Whether the boxes for the calculation and the right answer are open. */
  asksForHelp = $state(false);
  problem = $state<{ field: Field; message: string }>();
  readonly checked = new Latest<Checked>();
  /** The method that a language model wrote, for as long as the box still holds it. */
  #modelsMethod?: string;

  /** Resolves to the box that needs the student next, or to the result. */
  async check(isStuck = false): Promise<Field | 'result' | undefined> {
    this.problem = undefined;
    if (this.question.trim() === '') return this.#refuse('question', 'Type the question first.');

    const attempt: Attempt = { question: this.question, answer: isStuck ? '' : this.answer };
    if (this.key.trim() !== '') attempt.correct = this.key;
    if (this.method.trim() !== '') attempt.method = this.method;
    this.#stopHelp();
    const isModels = this.method === this.#modelsMethod;
    const marking = async () => ({ ...(await mark(attempt, isModels)), isStuck });
    if (!(await this.checked.run(marking))) return undefined;
    if (this.checked.error && attempt.method) {
      const method = await withRules((rules) => rules.previewMethod(this.method, settings.reading));
      if (method.kind === 'unreadable') return this.#refuse('method', method.reason);
    }
    if (isStuck) return 'result';
    void this.checked.value?.help?.start((method) => {
      this.useModelsMethod(method);
      void this.check();
    });

    const diagnosis = this.checked.value?.marked.diagnosis;
    const reason = diagnosis && whyNotMarked(diagnosis);
    if (reason) return this.#refuse('answer', reason);
    if (diagnosis?.verdict !== 'unmarked') return 'result';
    this.asksForHelp = true;
    return 'method';
  }

  useModelsMethod(method: string): void {
    this.method = this.#modelsMethod = method;
  }

  start(question: string, answer: string): void {
    this.question = question;
    this.answer = answer;
    this.questionChanged();
  }

  /** The key and the method belonged to the old question. */
  questionChanged(): void {
    this.key = '';
    this.method = '';
    this.asksForHelp = false;
    this.edited();
  }

  /** The verdict belonged to what was there before. */
  edited(): void {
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

async function diagnose(attempt: Attempt) {
  if (!(await hasKnowledge()))
    return withRules((rules) => rules.diagnose(attempt, settings.reading));
  const { withClassroom } = await import('../../../bridge/classroom');
  return withClassroom((worker) => worker.diagnoseKnown(attempt, settings.reading));
}

/** It loads when it is first needed. If it cannot, the verdict still stands. */
async function modelHelp(attempt: Attempt, diagnosis: Diagnosis): Promise<ModelHelp | undefined> {
  const loaded = await import('../model/model-help.svelte').catch(() => undefined);
  return loaded?.ModelHelp.for(attempt, diagnosis, settings.reading);
}

async function mark(attempt: Attempt, isModels: boolean): Promise<Checked> {
  const diagnosis = await diagnose(attempt);
  if (isModels && diagnosis.reading?.source === 'method') diagnosis.reading.source = 'model';
  const marked = new Marked(attempt, diagnosis);
  // Follow-up questions come from the built-in rules.
  const [best] = diagnosis.findings;
  if (best?.evidence !== 'replayed' || best.id.startsWith('own-')) {
    const similar =
      diagnosis.verdict === 'incorrect'
        ? await withRules((rules) => rules.similarQuestion(attempt, freshSeed(), settings.reading))
        : null;
    const help = diagnosis.findings.length > 0 ? undefined : await modelHelp(attempt, diagnosis);
    return { marked, help, similar };
  }
  const inquiry = await withRules((rules) =>
    rules.openInquiry(attempt.question, diagnosis.findings, freshSeed()),
  );
  return { marked, followUp: new FollowUp(inquiry) };
}

/** In memory only: it outlasts a visit to another screen, and goes when the page closes. */
export const session = new AnswerSession();
