import type { LoggedStep } from '../../domain/logged-step';
import { checkLength } from '../../maths/limits';
import type { Classifier } from '../../ports/classifier';
import { classFinding } from './class-feedback';
import { isErrorClass } from './error-class';
import { modelInput } from './model-input';
import { isBorneOut, replayStep } from './replay-step';

export interface Classification {
  class: string;
  /** The probability of every class, likeliest first. */
  scores: Record<string, number>;
  /** Whether the class is fit to tell a student: likely, and not at odds with the arithmetic. */
  confident: boolean;
  /** What to tell the student, when it is confident of one of the 19 classes. */
  feedback?: string;
}

const CONFIDENT_FROM = 0.8;

export function hasWords(line: string): boolean {
  return /[a-z]{4}/i.test(line);
}

/** The class of a step that is known to be wrong or unhelpful. It takes any text. */
export async function classifyStep(
  step: LoggedStep,
  classifier: Classifier,
  view: { textOnly?: boolean } = {},
): Promise<Classification> {
  for (const text of [step.before, step.after, step.action, step.input]) checkLength(text ?? '');
  const scores = await classifier.classify(modelInput(step, view));
  const ranked = Object.entries(scores).sort((a, b) => b[1] - a[1]);
  const [name = '', score = 0] = ranked[0] ?? [];
  const result = { class: name, scores: Object.fromEntries(ranked) };
  if (score < CONFIDENT_FROM) return { ...result, confident: false };
  if (!isErrorClass(name)) return { ...result, confident: true };

  const replay = hasWords(step.after) ? null : replayStep(step);
  if (replay && !isBorneOut(name, replay)) return { ...result, confident: false };
  return { ...result, confident: true, feedback: classFinding(name, replay, 'suggested').feedback };
}
