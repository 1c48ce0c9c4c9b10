import { writeFile } from 'node:fs/promises';
import { Option, type Command } from 'commander';
import {
  confusionOf,
  fiveFolds,
  scoreInEveryView,
  tallies,
  VIEWS,
  type CogTutorRow,
  type Scored,
} from '../../bench/cogtutor';
import { heatMapSvg, heatMapText } from '../../bench/heat-map';
import { InputError } from '../../domain/input-error';
import { seededRandom } from '../../domain/random';
import { classifyStep } from '../../methods/algebra-errors/classify-step';
import { replayStep } from '../../methods/algebra-errors/replay-step';
import {
  predictClasses,
  SHIPPED_RECIPE,
  trainClassifier,
} from '../../methods/algebra-errors/train-classifier';
import { wholeNumber } from '../flags';
import { modelsFolder } from '../folders';
import { showProgress, warn } from '../io/output';
import { formatTable } from '../io/table';
import { BERT_MODEL } from '../models/bert';
import { openClassifier, readClassifier } from '../models/classifier';
import { stateOf } from '../models/model-files';
import { startingWeights, startOption, type Start } from '../models/starting-weights';
import { listFailures, share, type BenchFlags, type RunBench } from './bench';
import { readCogTutor } from './cogtutor-data';

type Folds = 'random' | 'grouped';

interface Flags extends BenchFlags {
  folds: Folds | 'both' | 'none';
  epochs: number;
  start?: Start;
  classifier?: string;
  heatMap?: string;
}

export function define(command: Command): void {
  command
    .addOption(
      new Option('--folds <kind>', 'the five-fold runs to make; each fold trains a model')
        .choices(['both', 'random', 'grouped', 'none'])
        .default('both'),
    )
    .option('--epochs <n>', 'passes over the steps in each fold', wholeNumber(1, 1000), 2)
    .addOption(startOption(['pretrained', 'random']))
    .option('--classifier <dir>', 'score this model in place of the shipped one')
    .option('--heat-map <file>', 'also write the confusion heat map as SVG');
}

export const run: RunBench = async (given) => {
  const flags = given as Flags;
  const all = await readCogTutor(flags.data);
  const rows = flags.limit ? seededRandom(flags.seed).shuffle(all).slice(0, flags.limit) : all;
  const isTrain = flags.split === 'train';
  const chosen = rows.filter(({ wasRead }) => wasRead === isTrain);
  // A wrong folder should fail now, and not after the folds.
  await readClassifier(flags.classifier);

  const kinds = (['random', 'grouped'] as const).filter((it) => [it, 'both'].includes(flags.folds));
  const start = kinds.length > 0 ? await chooseStart(flags) : undefined;
  const results: ({ name: string } & ReturnType<typeof tallies>)[] = [];
  for (const kind of kinds) {
    const folded = await crossValidate(rows, kind, start ?? 'random', flags);
    const unread = folded.filter(({ wasRead }) => !wasRead);
    results.push({ name: `Five ${kind} folds, all rows`, ...tallies(folded) });
    results.push({ name: `Five ${kind} folds, unread rows`, ...tallies(unread) });
  }

  // Last, because ONNX Runtime adds a global Worker to Node, after which jax-js cannot compile.
  const { scored, rules, confident } = await scoreModel(chosen, flags);
  results.unshift({ name: `Model, ${isTrain ? 'read' : 'unread'} rows`, ...tallies(scored) });

  const confusion = confusionOf(scored);
  if (flags.heatMap) await save(flags.heatMap, heatMapSvg(confusion));
  const failures = flags.failures && failuresIn(scored);
  const views = Object.keys(VIEWS) as (keyof typeof VIEWS)[];
  const text = [
    formatTable([
      ['', ...views.map((view) => VIEWS[view].title)],
      ...results.map((row) => [row.name, ...views.map((it) => share(row[it].right, row[it].of))]),
    ]),
    `Rules alone, on the model's rows: ${share(rules, chosen.length)}.`,
    `The model is confident on ${share(confident.of, chosen.length)}, and right on ${share(confident.right, confident.of)} of those.`,
    'Read rows were open while the rules were written. They are most of "all rows", which flatters those figures.',
    ...(start ? [`Each fold trains for ${flags.epochs} epochs from ${start} weights.`] : []),
    `\nThe model's confusion, with a row for each true class:\n${heatMapText(confusion)}`,
  ].join('\n');
  const budget = start && { start, epochs: flags.epochs };
  const figures = { results, rules, confident, budget, confusion, failures };
  return { figures, text: text + listFailures(failures) };
};

/** Through the exported model and Transformers.js, as `classify` does. */
async function scoreModel(rows: CogTutorRow[], flags: Flags) {
  const classifier = await openClassifier(flags.classifier);
  const scored = await scoreInEveryView(rows, async (steps, view) => {
    const classes: string[] = [];
    for (const step of steps) classes.push((await classifyStep(step, classifier, view)).class);
    return classes;
  });
  const confident = { right: 0, of: 0 };
  for (const row of rows) {
    const result = await classifyStep(row, classifier);
    if (result.confident) confident.of++;
    if (result.confident && result.class === row.label) confident.right++;
  }
  const rules = rows.filter((row) => replayStep(row)?.proposal === row.label).length;
  return { scored, rules, confident };
}

async function chooseStart(flags: Flags): Promise<Start> {
  if (flags.start) return flags.start;
  if ((await stateOf(BERT_MODEL, modelsFolder(flags))) === 'ready') return 'pretrained';
  warn('Folds start from random weights. For pre-trained ones, run "whywrong models get bert".');
  return 'random';
}

async function crossValidate(rows: CogTutorRow[], kind: Folds, start: Start, flags: Flags) {
  const weights = await startingWeights(start, flags);
  const recipe = { ...SHIPPED_RECIPE, seed: flags.seed, epochs: flags.epochs };
  const scored: Scored[] = [];
  for (const [index, { learn, score }] of fiveFolds(rows, kind, flags.seed).entries()) {
    const onProgress = showProgress(`Training ${kind} fold ${index + 1} of 5`);
    const model = await trainClassifier(weights, learn, recipe, { onProgress });
    const predict = predictClasses.bind(null, model);
    scored.push(...(await scoreInEveryView(score, predict)));
  }
  return scored;
}

function failuresIn(scored: Scored[]) {
  const missed = scored.filter(({ label, predicted }) => predicted.system !== label);
  return missed.map(({ label, before, after, predicted }) => {
    return { kind: label, question: before, answer: after, detail: predicted.system };
  });
}

function save(path: string, text: string): Promise<void> {
  return writeFile(path, text).catch((error: Error) => {
    throw new InputError(`Cannot write ${path} (${error.message}).`);
  });
}
