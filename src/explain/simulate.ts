import { LimitError } from '../domain/input-error';
import { ModelError } from '../domain/model-error';
import type { Run } from '../methods/mistake/ask';
import { simulateStudent } from '../methods/mistake/roles';
import type { LanguageModel } from '../ports/language-model';
import { catalogue } from './catalogue';
import {
  simulateByRule,
  type Simulation,
  type SimulationOptions,
  type SimulationRequest,
} from './simulate-by-rule';

export interface SimulatedAnswer extends Simulation {
  /** The belief that was acted out: the rule's own, where a sentence was matched to a rule. */
  belief: string;
  /** Set when a language model wrote the answer. Nothing has checked it. */
  model?: string;
}

export interface SimulateOptions extends SimulationOptions, Pick<Run, 'onReply'> {
  /** Started only when no rule matches. */
  model?: () => Promise<LanguageModel | undefined>;
  /** The nearest rule to a sentence may not be what it means. This has the model play it as written. */
  modelOnly?: boolean;
}

const LONGEST_BELIEF = 2000;

/** What a student with this belief answers: by rule where one matches, and otherwise by a model. */
export async function simulate(
  request: SimulationRequest,
  options: SimulateOptions,
): Promise<SimulatedAnswer> {
  if (request.misconception.length > LONGEST_BELIEF) {
    throw new LimitError('The misconception is over the limit of 2,000 characters.');
  }
  const byRule = await simulateByRule(request, options);
  const isSettled = byRule.evidence === 'replayed' && !options.modelOnly;
  const model = isSettled ? undefined : await options.model?.();
  const belief = sentenceFor(request.misconception);
  const working = model && (await simulateStudent(model, request, belief, options));
  if (!model || !working) {
    if (options.modelOnly) throw new ModelError('failed', 'The model’s reply could not be read.');
    return { ...byRule, belief: sentenceFor(byRule.id ?? belief) };
  }

  const { answer, option = null, reasoning } = working;
  const steps = [{ maths: answer, note: reasoning }];
  return { answer, option, steps, evidence: 'suggested', belief, model: model.id };
}

function sentenceFor(idOrSentence: string): string {
  return catalogue().find(({ id }) => id === idOrSentence)?.belief ?? idOrSentence;
}
