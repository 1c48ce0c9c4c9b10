import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { InputError } from '../../domain/input-error';
import type { CheckedLine, CheckedWorking, Working } from '../../domain/working';
import { checkWorking } from '../../explain/working';
import { addClasses, hasLinesToClassify } from '../../explain/working-classes';
import { addExamples, addSharedFlags, allowLeadingMinus, type SharedFlags } from '../flags';
import { handleFile, handleOne, type LineHandler } from '../io/json-lines';
import { workingSchema } from '../io/step-fields';
import { openClassifier } from '../models/classifier';

interface Flags extends SharedFlags {
  classifier?: string;
  rulesOnly?: true;
  question?: string;
}

export function define(command: Command): void {
  command
    .description('Checks working line by line, and says why a line is wrong.')
    .usage('<line> <line>... [options]\n       whywrong steps <file> [options]')
    .argument('<line|file...>', 'two or more lines; or JSON Lines, with - for standard input')
    .option('--question <text>', 'the question, to check the set-up and the answer against')
    .option('--classifier <dir>', 'a model from "train classifier", in place of the shipped one')
    .option('--rules-only', 'leave the classifier out')
    .action(run);
  addSharedFlags(command, ['json', 'decimal', 'seed']);
  allowLeadingMinus(command);
  addExamples(command, [
    'whywrong steps "2x + 3 = 11" "2x = 14" "x = 7"',
    `echo '{"lines": ["y + 5 = -2", "y = -3"]}' | whywrong steps - --json`,
  ]);
}

async function run([first = '', ...rest]: string[], flags: Flags): Promise<void> {
  if (rest.length === 0 && first !== '-' && !existsSync(first)) {
    throw new InputError(`There is no such file as "${first}". If it is a line, add the next one.`);
  }
  // The shipped model waits until a line needs it. A folder that was named is checked at once.
  let classifier = flags.classifier === undefined ? undefined : openClassifier(flags.classifier);
  await classifier;

  const options = { settings: { decimal: flags.decimal }, seed: flags.seed };
  const handler: LineHandler<Working, CheckedWorking> = {
    schema: workingSchema,
    async handle(working) {
      const checked = checkWorking(
        { ...working, question: working.question ?? flags.question },
        options,
      );
      if (flags.rulesOnly || !hasLinesToClassify(checked)) return checked;
      return addClasses(checked, await (classifier ??= openClassifier()), working);
    },
    describe: ({ start, steps }) => [start, ...steps].flatMap(describeLine).join('\n'),
    json: flags.json,
  };
  if (rest.length === 0) return handleFile(first, handler);
  return handleOne({ lines: [first, ...rest].map((line) => line.trim()) }, handler);
}

const LEADS = {
  replayed: 'This is what you get if you think',
  observed: 'This line suggests',
  'model-checked': 'Possibly',
  suggested: 'Worth checking',
};

function describeLine(line: CheckedLine, index: number): string[] {
  const { verdict, role, readAs, note, message, term, findings, question } = line;
  const label =
    verdict === 'sound' && role !== 'step' ? role.replace('given', 'on trust') : verdict;
  const details = [
    [message, term && `Look at: ${term}`].filter(Boolean).join(' '),
    ...findings.flatMap(({ id, evidence, belief, feedback, combinedWith }) => [
      `${LEADS[evidence]}: ${belief} [${id}]`,
      combinedWith && `  and also: ${combinedWith.belief} [${combinedWith.id}]`,
      feedback && `  ${feedback}`,
    ]),
    question && `To tell which, try: ${question}`,
  ];
  const heading = `${String(index + 1).padStart(2)}  ${label.padEnd(10)}  ${[readAs, note && `(${note})`].filter(Boolean).join('  ')}`;
  return [heading.trimEnd(), ...details.filter(Boolean).map((text) => `${' '.repeat(16)}${text}`)];
}
