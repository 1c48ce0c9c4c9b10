import { InputError, LimitError } from '../../domain/input-error';
import type { LabelledStep } from '../../domain/logged-step';
import { seededRandom } from '../../domain/random';
import type { ClassifierFiles } from '../../ports/classifier';
import type { Job } from '../../ports/job';
import { exportClassifier, importClassifier } from '../../training/bert/model-files';
import {
  predictClasses,
  trainClassifier,
  type Recipe,
  type TrainingProgress,
} from './train-classifier';

export interface OwnClassifier {
  files: ClassifierFiles;
  classes: string[];
  learnt: number;
  /** How it did on steps that it never saw, beside always naming the commonest class. */
  test: { of: number; right: number; byCommonest: number };
}

const FEWEST_STEPS = 10;
const MOST_STEPS = 20_000;
const MOST_CLASSES = 100;
const HELD_BACK_SHARE = 0.2;

/** Each class with its number of steps, commonest first. */
export function countClasses(steps: LabelledStep[]): [name: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { label } of steps) counts.set(label, (counts.get(label) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export function checkTrainable(steps: LabelledStep[]): void {
  const classes = countClasses(steps).length;
  if (steps.length > MOST_STEPS) throw new LimitError('The limit for training is 20,000 steps.');
  if (classes > MOST_CLASSES) throw new LimitError('The limit for training is 100 classes.');
  if (classes < 2) throw new InputError('Training needs steps from at least two classes.');
  if (steps.length < FEWEST_STEPS) {
    throw new InputError(
      `Training needs at least ${FEWEST_STEPS} steps, and works best with hundreds.`,
    );
  }
}

/** Teaches an exported model a school's own classes, and tests it on a fifth of the equations. */
export async function trainOwnClassifier(
  start: ClassifierFiles,
  steps: LabelledStep[],
  recipe: Omit<Recipe, 'generated'>,
  job: Job<TrainingProgress> = {},
): Promise<OwnClassifier> {
  checkTrainable(steps);
  const { learn, test } = holdBack(steps, recipe.seed);
  const model = await trainClassifier(
    importClassifier(start),
    learn,
    { ...recipe, generated: 0 },
    job,
  );

  const predicted = await predictClasses(model, test);
  const commonest = countClasses(learn)[0]?.[0];
  return {
    files: exportClassifier(model),
    classes: model.labels,
    learnt: learn.length,
    test: {
      of: test.length,
      right: test.filter(({ label }, index) => label === predicted[index]).length,
      byCommonest: test.filter(({ label }) => label === commonest).length,
    },
  };
}

function holdBack(steps: LabelledStep[], seed: number) {
  const equations = seededRandom(seed).shuffle([...new Set(steps.map(({ before }) => before))]);
  const held = new Set(equations.slice(0, Math.floor(equations.length * HELD_BACK_SHARE)));
  // A class must be learnt from something, even if all of its steps fell in the test.
  const learnt = new Set(steps.filter(({ before }) => !held.has(before)).map(({ label }) => label));
  const isTest = (step: LabelledStep) => held.has(step.before) && learnt.has(step.label);
  return { learn: steps.filter((step) => !isTest(step)), test: steps.filter(isTest) };
}
