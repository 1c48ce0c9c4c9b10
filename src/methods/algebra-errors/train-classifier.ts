// The paper trains one model with the action and one without. Here one model serves every case:
// on each pass a step is shown in a view drawn at random.
import { InputError } from '../../domain/input-error';
import type { LabelledStep, LoggedStep } from '../../domain/logged-step';
import { seededRandom, type Random } from '../../domain/random';
import type { Job, Staged } from '../../ports/job';
import {
  fitClassifier,
  fitMasked,
  logitsOf,
  type Example,
  type FitOptions,
} from '../../training/bert/fit';
import type { Bert, BertClassifier } from '../../training/bert/model';
import { vocabularyWith } from '../../training/bert/tokenizer';
import type { FitProgress } from '../../training/fit-progress';
import { generateSteps } from './generate-steps';
import { INPUT_WORDS, modelInput } from './model-input';
import { poolLabels } from './pooled-labels';

type TrainingStage = 'pre-training' | 'training';
export type TrainingProgress = FitProgress & Staged<TrainingStage>;

export interface Recipe {
  seed: number;
  epochs: number;
  /** Passes of masked pre-training, over the same steps without their labels. */
  maskedEpochs: number;
  /** How many steps our rules make afresh for each pass. They use the 19 classes. */
  generated: number;
}

export const VOCABULARY = vocabularyWith(INPUT_WORDS);
export const SHIPPED_RECIPE: Recipe = { seed: 1, epochs: 24, maskedEpochs: 0, generated: 600 };

const LEARNING_RATE = 1e-3;
const TEXT_ONLY_SHARE = 0.6;
const NO_ACTION_SHARE = 0.25;

export async function trainClassifier(
  start: Bert,
  steps: LabelledStep[],
  recipe: Recipe,
  job: Job<TrainingProgress> = {},
): Promise<BertClassifier> {
  const random = seededRandom(recipe.seed);
  const given = examplesOf(steps);
  const pass = () => {
    const all = [...given, ...examplesOf(generateSteps(recipe.generated, random))];
    return all.map((draw) => draw(random));
  };
  const options = (stage: TrainingStage): FitOptions => ({
    ...job,
    random,
    learningRate: LEARNING_RATE,
    onProgress: (progress) => job.onProgress?.({ ...progress, stage }),
  });

  const epochs = Array.from({ length: recipe.epochs }, pass);
  const labels = [...new Set([...steps, ...epochs.flat()].map(({ label }) => label))].sort();
  if (labels.length < 2) throw new InputError('Training needs steps from at least two classes.');

  const unlabelled = Array.from({ length: recipe.maskedEpochs }, () => pass().map((it) => it.text));
  const warmed =
    unlabelled.length > 0 ? await fitMasked(start, unlabelled, options('pre-training')) : start;
  return fitClassifier(warmed, { labels, epochs }, options('training'));
}

/** For each step, a way to draw an example. Each view is worked out when it is first drawn. */
function examplesOf(steps: LabelledStep[]): ((random: Random) => Example)[] {
  const pooled = poolLabels(steps);
  return steps.map((step, index) => {
    const texts = new Map<string, string>();
    return (random) => {
      const textOnly = random.next() < TEXT_ONLY_SHARE;
      const isBare = random.next() < NO_ACTION_SHARE;
      const key = `${textOnly} ${isBare}`;
      const text = texts.get(key) ?? modelInput(isBare ? withoutAction(step) : step, { textOnly });
      texts.set(key, text);
      return { text, label: textOnly ? step.label : (pooled[index]?.(random) ?? step.label) };
    };
  });
}

export function withoutAction({ before, after }: LoggedStep): LoggedStep {
  return { before, after };
}

/** The likeliest class for each step, from a model that has not been exported. */
export async function predictClasses(
  model: BertClassifier,
  steps: LoggedStep[],
  view: { textOnly?: boolean } = {},
): Promise<string[]> {
  const texts = steps.map((step) => modelInput(step, view));
  const logits = await logitsOf(model, texts);
  return logits.map((row) => model.labels[row.indexOf(Math.max(...row))] ?? '');
}
