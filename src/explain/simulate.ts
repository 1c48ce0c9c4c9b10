import { LimitError } from '../domain/input-error';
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
  const id = byRule.id ?? request.misconception;
  const belief = catalogue().find((entry) => entry.id === id)?.belief ?? request.misconception;
  const model = byRule.evidence === 'replayed' ? undefined : await options.model?.();
  const working = model && (await simulateStudent(model, request, belief, options));
  if (!model || !working) return { ...byRule, belief };

  const { answer, option = null, reasoning } = working;
  const steps = [{ maths: answer, note: reasoning }];
  return { answer, option, steps, evidence: 'suggested', belief, model: model.id };
}
