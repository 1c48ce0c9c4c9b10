import type { CheckedWorking, Working } from '../../../../domain/working';
import { shippedFolder, withClassifier } from '../../../bridge/classifier';
import { askServiceWorker } from '../../../bridge/offline';
import { withRules } from '../../../bridge/rules';
import { withSteps } from '../../../bridge/steps';
import { freshSeed } from '../../../state/fresh-seed';
import { Latest } from '../../../state/latest.svelte';
import { settings } from '../../../state/settings.svelte';
import { IS_SINGLE_FILE } from '../../../state/single-file';
import { FollowUp } from '../answer/follow-up-session.svelte';

interface Checked {
  working: CheckedWorking;
  /** How a question in words was read, so that a misreading is not taken for the student's slip. */
  question?: string;
  followUp?: FollowUp;
}

class WorkingSession {
  question = $state('');
  text = $state('');
  problem = $state<string>();
  /** The rules' verdicts, which never wait for the classifier. */
  readonly checked = new Latest<Checked>();
  /** The same with the classifier's suggestions, or null where it could not be started. */
  readonly classified = new Latest<CheckedWorking | null>();

  /** Resolves to whether there is a result to show. */
  async check(): Promise<boolean> {
    this.changed();
    const lines = this.text.split('\n').filter((line) => line.trim() !== '');
    if (lines.length === 0) {
      this.problem = 'Type your working, with each step on a line of its own.';
      return false;
    }
    if (!(await this.checked.run(() => check({ lines, question: this.question })))) return false;

    const working = this.checked.value?.working;
    if (!IS_SINGLE_FILE && working?.steps.some(({ verdict }) => verdict !== 'sound')) {
      void this.classified.run(() => classify(working));
    }
    return true;
  }

  start(text: string): void {
    this.question = '';
    this.text = text;
    this.changed();
  }

  changed(): void {
    this.problem = undefined;
    this.checked.clear();
    this.classified.clear();
  }
}

async function check(typed: Working): Promise<Checked> {
  const options = { settings: settings.reading, seed: freshSeed() };
  const working = await withSteps((steps) => steps.checkWorking(typed, options));
  const question = await readingInWords(typed.question ?? '');
  const bad = [working.start, ...working.steps][(working.firstBad ?? 0) - 1];
  if (!bad?.findings.some(({ evidence }) => evidence === 'replayed')) return { working, question };

  const inquiry = await withRules((rules) => {
    return rules.openInquiry(`Solve ${bad.from ?? bad.readAs}`, bad.findings, options.seed);
  });
  return { working, question, followUp: new FollowUp(inquiry) };
}

async function readingInWords(question: string): Promise<string | undefined> {
  if (!question.trim()) return undefined;
  const preview = await withRules((rules) => rules.previewQuestion(question, settings.reading));
  if (preview.kind !== 'read' || !preview.inWords) return undefined;
  return `${preview.instruction ?? ''} ${preview.readings.join(' or ')}`.trim();
}

async function classify(working: CheckedWorking): Promise<CheckedWorking | null> {
  try {
    const classified = await withClassifier((api) => api.addClasses(working, shippedFolder()));
    // The runtime has just been fetched, so keeping it for offline use costs no second download.
    void askServiceWorker({ action: 'keep', group: 'embedding' });
    return classified;
  } catch {
    return null;
  }
}

/** In memory only: it outlasts a visit to another screen, and goes when the page closes. */
export const session = new WorkingSession();
