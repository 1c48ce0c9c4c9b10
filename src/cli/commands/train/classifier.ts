import type { Command } from 'commander';
import { InputError } from '../../../domain/input-error';
import type { LabelledStep } from '../../../domain/logged-step';
import { readLabelledSteps } from '../../../formats/labelled-steps';
import {
  SHIPPED_RECIPE,
  trainClassifier,
  type Recipe,
} from '../../../methods/algebra-errors/train-classifier';
import { exportClassifier } from '../../../training/bert/model-files';
import { readCogTutor } from '../../benches/cogtutor-data';
import { addExamples, addSharedFlags, wholeNumber, type SharedFlags } from '../../flags';
import { importFile } from '../../io/files';
import { printJson, printText, showProgress } from '../../io/output';
import { writeClassifier } from '../../models/classifier';
import { startingWeights, startOption, type Start } from '../../models/starting-weights';

interface Flags extends SharedFlags, Omit<Recipe, 'generated'> {
  out: string;
  data?: string;
  steps?: string;
  start?: Start;
  generated?: number;
}

const LOSSES_AVERAGED = 50;

export function define(command: Command): void {
  const { epochs, maskedEpochs, generated } = SHIPPED_RECIPE;
  const fromZero = wholeNumber(0, 100_000);
  command
    .description(
      'Trains the classifier of wrong steps. With --data alone, this rebuilds the shipped model.\n' +
        'With --steps alone, it starts from the shipped model and learns your own classes.',
    )
    .requiredOption('--out <dir>', 'the folder to write the model to')
    .option('--data <dir>', 'CogTutorBugs; its validation rows are left out')
    .option('--steps <file>', 'your own steps: CSV or JSON with before, after, class')
    .addOption(startOption(['pretrained', 'random', 'shipped']))
    .option('--epochs <n>', 'passes over the steps', wholeNumber(1, 1000), epochs)
    .option('--masked-epochs <n>', 'passes of masked pre-training first', fromZero, maskedEpochs)
    .option('--generated <n>', `made-up steps per pass (${generated} with --data, or 0)`, fromZero)
    .action(run);
  addSharedFlags(command, ['json', 'seed', 'models']);
  addExamples(command, [
    'whywrong train classifier --data ~/data/CogTutorBugs --out public/step-classifier',
    'whywrong train classifier --steps our-steps.csv --out our-classifier',
  ]);
}

async function run(flags: Flags): Promise<void> {
  const steps = await readSteps(flags);
  const start = flags.start ?? (flags.data ? 'pretrained' : 'shipped');
  const weights = await startingWeights(start, flags);
  await writeClassifier(flags.out);

  const { seed, epochs, maskedEpochs } = flags;
  const generated = flags.generated ?? (flags.data ? SHIPPED_RECIPE.generated : 0);
  const recipe = { seed, epochs, maskedEpochs, generated };
  const show = { 'pre-training': showProgress('Pre-training'), training: showProgress('Training') };
  const losses: number[] = [];
  const model = await trainClassifier(weights, steps, recipe, {
    onProgress(progress) {
      show[progress.stage](progress);
      if (progress.stage === 'training') losses.push(progress.loss);
    },
  });

  const files = exportClassifier(model);
  await writeClassifier(flags.out, files);
  const last = losses.slice(-LOSSES_AVERAGED);
  const loss = last.reduce((sum, value) => sum + value, 0) / last.length;
  const bytes = Object.values(files).reduce((sum, file) => sum + file.length, 0);
  const { out: folder } = flags;
  if (flags.json) {
    return printJson({
      folder,
      steps: steps.length,
      classes: model.labels,
      start,
      ...recipe,
      loss,
      bytes,
    });
  }
  return printText(
    `Trained on ${steps.length} steps in ${model.labels.length} classes, to a loss of ${loss.toFixed(3)}.\n` +
      `Wrote ${Math.round(bytes / 1000)} kB. Use it with: whywrong classify FILE --classifier ${folder}`,
  );
}

async function readSteps({ data, steps, generated }: Flags): Promise<LabelledStep[]> {
  if (!data && !steps && !generated) {
    throw new InputError('Give --data (CogTutorBugs), --steps (your own), or --generated.');
  }
  const published = data ? (await readCogTutor(data)).filter((row) => row.wasRead) : [];
  return [...published, ...(steps ? await importFile(steps, readLabelledSteps) : [])];
}
