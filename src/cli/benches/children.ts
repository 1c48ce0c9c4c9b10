import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { measureChildren, splitChildren, type ChildsAnswer } from '../../bench/children';
import { InputError } from '../../domain/input-error';
import { importFile } from '../io/files';
import { formatTable } from '../io/table';
import { listFailures, share, type RunBench } from './bench';

const FILE = 'answers.jsonl';
const ANSWER = v.object({
  child: v.union([v.number(), v.string()]),
  question: v.string(),
  answer: v.string(),
  right: v.boolean(),
});

function answerOn(line: string, index: number): ChildsAnswer {
  try {
    return v.parse(ANSWER, JSON.parse(line));
  } catch {
    throw new InputError(`Line ${index + 1} is not JSON with child, question, answer and right.`);
  }
}

function readAnswers(folder: string | undefined): Promise<ChildsAnswer[]> {
  if (!folder) throw new InputError(`Give --data, the folder that holds the children's ${FILE}.`);
  const path = [join(folder, 'children', FILE), join(folder, FILE)].find((it) => existsSync(it));
  if (!path)
    throw new InputError(`There is no ${FILE} in ${folder} or ${join(folder, 'children')}.`);
  return importFile(path, (bytes) => {
    const lines = new TextDecoder().decode(bytes).split('\n');
    return lines.flatMap((line, index) => (line.trim() ? [answerOn(line, index)] : []));
  });
}

type Result = Awaited<ReturnType<typeof measureChildren>>;

const ROWS: [label: string, figure: (result: Result) => string][] = [
  ['Wrong answers replayed', ({ wrong }) => share(wrong.replayed, wrong.total)],
  ['  by a pair of beliefs', ({ wrong }) => share(wrong.byPair, wrong.total)],
  ['  by a belief and one slip', ({ wrong }) => share(wrong.withSlip, wrong.total)],
  [
    'The others, given a suggestion',
    ({ wrong }) => share(wrong.suggested, wrong.total - wrong.replayed),
  ],
  ['Right answers marked wrong', ({ right }) => share(right.markedWrong, right.total)],
  ['Right answers with a finding', ({ right }) => share(right.withFinding, right.total)],
];

export const run: RunBench = async (flags) => {
  const splits = await splitChildren(await readAnswers(flags.data));
  const train = await measureChildren(splits.train);
  const validation = await measureChildren(splits.validation);
  const failures = flags.failures && train.failures;
  const table = formatTable([
    ['', `Training (${train.children} children)`, `Validation (${validation.children})`],
    ...ROWS.map(([label, figure]) => [label, figure(train), figure(validation)]),
  ]);
  return {
    figures: { train: { ...train, failures }, validation: { ...validation, failures: undefined } },
    text: table + listFailures(failures),
  };
};
