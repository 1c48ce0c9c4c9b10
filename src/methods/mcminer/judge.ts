import type { LanguageModel } from '../../ports/language-model';
import { ask, type Run } from '../mistake/ask';
import { JUDGE, SAME_BELIEF } from './prompts';

const REASON = { maxLength: 100 };
const YES_OR_NO = { enum: ['yes', 'no'] };

export interface Judgement {
  shows: boolean;
  reason: string;
}

/** Whether a program shows a belief. A malformed reply is a no. */
export async function judge(
  model: LanguageModel,
  belief: string,
  code: string,
  run: Run,
): Promise<Judgement> {
  const task = `Belief: ${belief}\nCode:\n${code}`;
  const reply = await ask(model, JUDGE, task, { reason: REASON, shows: YES_OR_NO }, run);
  return { shows: reply?.shows === 'yes', reason: reply?.reason ?? 'The judge gave no answer.' };
}

export async function meanTheSame(
  model: LanguageModel,
  a: string,
  b: string,
  run: Run,
): Promise<boolean> {
  const reply = await ask(
    model,
    SAME_BELIEF,
    `A: ${a}\nB: ${b}`,
    { reason: REASON, same: YES_OR_NO },
    run,
  );
  return reply?.same === 'yes';
}
