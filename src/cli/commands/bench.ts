import { Argument, Option, type Command } from 'commander';
import type { BenchFlags } from '../benches/bench';
import type { BenchEntry } from '../entries';
import { addExamples, addSharedFlags, wholeNumber } from '../flags';
import { printJson, printText } from '../io/output';
import { formatTable } from '../io/table';

const BENCHES: BenchEntry[] = [
  ['coverage', 'Eedi questions worked out with no key', () => import('../benches/coverage')],
  ['textbook', 'textbook questions worked out with no key', () => import('../benches/textbook')],
  ['word-problems', 'methods recovered from the key', () => import('../benches/word-problems')],
  ['coincidence', 'near misses that a rule explains', () => import('../benches/coincidence')],
  ['children', "children's wrong answers that a rule replays", () => import('../benches/children')],
  ['speed', 'a diagnosis against Compute Engine', () => import('../benches/speed')],
  ['eedi', "ranking Eedi's misconceptions, and the cycle check", () => import('../benches/eedi')],
  ['curriculum', 'the rules on Eedi, by kind of question', () => import('../benches/curriculum')],
  ['overhead', 'our layers against the bare runtimes', () => import('../benches/overhead')],
  ['cogtutor', 'classifying the wrong steps of CogTutorBugs', () => import('../benches/cogtutor')],
  [
    'working',
    'false alarms on correct working, and slips caught',
    () => import('../benches/working'),
  ],
  ['wrong-steps', 'wrong lines that a rule replays', () => import('../benches/wrong-steps')],
  ['mcminer', "mining, on McMiner's and Refactory's programs", () => import('../benches/mcminer')],
  ['mcinject', 'mining, on bags built from your own problems', () => import('../benches/mcinject')],
  ['programs', "causes for beginners' failing programs", () => import('../benches/programs')],
  ['class', 'beliefs planted in simulated classes', () => import('../benches/class')],
  [
    'class-scale',
    'time and memory for 10,000 and 100,000 answers',
    () => import('../benches/class-scale'),
  ],
  ['department', 'each view with 12 classes, and with one', () => import('../benches/department')],
  ['quiz', 'how cleanly drawn questions test their beliefs', () => import('../benches/quiz')],
  ['practise', 'beliefs planted in simulated students', () => import('../benches/practise')],
  ['model-help', 'what a language model adds to the rules', () => import('../benches/model-help')],
  ['trainer', 'the LoRA trainer against PyTorch', () => import('../benches/trainer')],
  ['mistake', "MISTAKE's evaluations, on drawn questions", () => import('../benches/mistake')],
];

export async function define(command: Command, args: string[]): Promise<void> {
  const names = BENCHES.map(([name]) => name);
  const list = formatTable(BENCHES.map(([name, summary]) => ['', name, summary]));
  command
    .description('Measures accuracy and speed.')
    .addArgument(new Argument('<name>', 'the benchmark').choices(names))
    .option('--data <dir>', "the data set's folder, or the folder above it")
    .addOption(
      new Option('--split <rows>', 'the rows to score')
        .choices(['train', 'validation'])
        .default('validation'),
    )
    .option('--limit <n>', 'score a seeded sample of this many questions', wholeNumber(1, 1e6))
    .option('--failures', 'list each failure (only with --split train)')
    .addHelpText('after', `\nBenchmarks (\`bench NAME --help\` adds their own flags):\n${list}`)
    .action(run);
  addSharedFlags(command, ['json', 'seed', 'models', 'endpoint', 'model']);
  addExamples(command, ['whywrong bench coverage --data ~/data/eedi']);

  const [, , load] = BENCHES.find(([name]) => args.includes(name)) ?? [];
  (await load?.())?.define?.(command);
}

async function run(name: string, flags: BenchFlags, command: Command): Promise<void> {
  if (flags.failures && flags.split !== 'train') {
    command.error('error: --failures needs --split train, so that validation rows stay unseen');
  }
  for (const [, , load] of BENCHES.filter(([candidate]) => candidate === name)) {
    const { figures, text } = await (await load()).run(flags);
    await (flags.json ? printJson({ bench: name, ...figures }) : printText(text));
  }
}
