import type { StudentProgram } from '../../domain/mining';
import type { LanguageModel } from '../../ports/language-model';
import { stripComments } from '../../python/lines';
import { prepare } from '../../python/prepare';
import { ask, type Run } from '../mistake/ask';
import { judge } from './judge';
import { INJECT, NONE } from './prompts';

const TRIES = 2;
const PLAN = { maxLength: 200 };

/** McInject as published: the judge's objection allows one more try. Null where it does not apply. */
export async function injectByModel(
  model: LanguageModel,
  { code, problem }: StudentProgram,
  { belief, example }: { belief: string; example?: string },
  run: Run,
): Promise<string | null> {
  const original = stripComments(prepare(code).source).trim();
  const parts = [
    `Belief: ${belief}`,
    example && `Example:\n${example}`,
    problem && `Task: ${problem}`,
    `Program:\n${original}`,
  ];
  const maxLength = original.length * 2 + 200;
  // A program is longer than the replies that `ask` allows for.
  const maxTokens = 120 + Math.ceil(maxLength / 2);
  const roomy: LanguageModel = {
    id: model.id,
    generate: (request, signal) => model.generate({ ...request, maxTokens }, signal),
  };
  let objection = '';

  for (let attempt = 0; attempt < TRIES; attempt++) {
    const task = [...parts, objection].filter(Boolean).join('\n');
    const reply = await ask(roomy, INJECT, task, { plan: PLAN, code: {} }, run);
    if (reply?.code.toLowerCase() === NONE) return null;
    const unfenced = reply?.code.replace(/^```\w*\n|\n?```$/g, '') ?? '';
    const rewritten = stripComments(unfenced).trim();
    const isNew = rewritten !== '' && rewritten !== original;
    const verdict = isNew
      ? await judge(model, belief, rewritten, run)
      : { shows: false, reason: 'Nothing was changed.' };
    if (verdict.shows) return `${rewritten}\n`;
    objection = `Your last try was refused. ${verdict.reason}\nLast try:\n${rewritten}`;
  }
  return null;
}
