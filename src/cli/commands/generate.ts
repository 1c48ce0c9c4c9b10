import { parse } from 'node:path';
import { Option, type Command } from 'commander';
import {
  drawQuestions,
  newHeader,
  readEediTraining,
  readQuestionFile,
} from '../../bench/mistake/questions';
import type { Question } from '../../domain/attempt';
import { eachAtOnce } from '../../domain/each-at-once';
import { InputError } from '../../domain/input-error';
import { seededRandom } from '../../domain/random';
import { castFor } from '../../explain/mistake-cast';
import { tally, VARIANTS, type Tally, type Variant } from '../../methods/mistake/data-set';
import { generateByQuestion } from '../../methods/mistake/generate';
import { addExamples, addSharedFlags, wholeNumber } from '../flags';
import { openDataSetFile } from '../io/data-set-file';
import { importFile } from '../io/files';
import { printJson, printText, showProgress, warn } from '../io/output';
import { formatTable } from '../io/table';
import { addCastingFlags, namesOf, openModels, type CastingFlags } from '../models/casting';
import { LINES_AT_ONCE, openLocalRanker } from '../models/open';

interface Flags extends CastingFlags {
  out: string;
  count?: number;
  topic?: string;
  split?: 'train';
  variant: Variant;
  round: number;
}

const USUAL_COUNT = 20;

export function define(command: Command): void {
  const variant = new Option('--variant <name>', 'how records are weighted');
  const split = new Option(
    '--split <rows>',
    "only Eedi's training rows, which no benchmark scores",
  );
  command
    .description("Makes a data set with MISTAKE's cycle. Run it again to resume where it stopped.")
    .argument('[questions]', "a file in Eedi's layout, or any that Quiz reads; else they are drawn")
    .requiredOption('--out <file>', 'the data set, as JSON Lines')
    .option(
      '--count <n>',
      `how many questions (default: the whole file, or ${USUAL_COUNT})`,
      wholeNumber(1, 1e5),
    )
    .option('--topic <text>', 'draw only from topics with this in their name')
    .addOption(split.choices(['train']))
    .addOption(variant.choices(VARIANTS).default(VARIANTS[0]))
    .option('--round <n>', 'the round to record in the data set', wholeNumber(0, 1000), 0)
    .action(run);
  addCastingFlags(command);
  addSharedFlags(command, ['json', 'seed', 'decimal', 'models', 'endpoint', 'model']);
  addExamples(command, [
    'whywrong generate --count 50 --topic fractions --out round-0.jsonl',
    'whywrong generate train.csv --split train --endpoint http://localhost:8000 --out round-0.jsonl',
  ]);
}

async function run(path: string | undefined, flags: Flags): Promise<void> {
  const { out, round, variant, seed, temperature, decimal } = flags;
  const { engine, models } = await openModels(flags);
  const settings = {
    name: parse(out).name,
    round,
    engine,
    variant,
    seed,
    temperature,
    decimal,
    models: namesOf(models),
  };
  const header = newHeader(settings, await questionsFor(path, flags));
  const { dataSet, add } = await openDataSetFile(out, header);

  const players = castFor({ engine, models, ranker: await openLocalRanker(flags), settings });
  const report = showProgress('Generating');
  let done = 0;
  const atOnce = models ? LINES_AT_ONCE : 1;
  await eachAtOnce(generateByQuestion(dataSet, players), atOnce, async (entries) => {
    for await (const entry of entries) await add(entry);
    report({ done: ++done, total: header.questions.length });
  });
  const counts = tally(dataSet);
  if (counts.records === 0) {
    warn(`No record was made. The "dropped" lines in ${out} say why. To try again, delete it.`);
  }
  await (flags.json ? printJson({ out, ...counts }) : printText(describe(counts, out)));
}

async function questionsFor(
  path: string | undefined,
  { count, seed, topic, split, decimal }: Flags,
): Promise<Question[]> {
  if (path === undefined) {
    if (split) throw new InputError("--split is for a file in Eedi's layout.");
    return drawQuestions({ count: count ?? USUAL_COUNT, seed, topic, settings: { decimal } });
  }
  if (topic !== undefined) throw new InputError('--topic is for drawn questions, not for a file.');
  const questions = await importFile(path, split ? readEediTraining : readQuestionFile);
  return count ? seededRandom(seed).shuffle(questions).slice(0, count) : questions;
}

function describe(counts: Tally, out: string): string {
  return formatTable([
    ['Questions', counts.questions],
    [`Records in ${out}`, counts.records],
    ['  the cycle closed', counts.cycle],
    ['  the student was right', counts.correct],
    ['  another wrong answer', counts.other],
    ['Guesses among them', counts.guesses],
    ['Abstentions', counts.abstained],
    ['Dropped (malformed, too long, no key or failed)', counts.dropped],
    ['Proposals that repeated an answer', counts.repeats],
  ]);
}
