import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import * as v from 'valibot';
import { withRecords, type Bag } from '../../bench/mcminer/bags';
import { InputError } from '../../domain/input-error';
import type { StudentProgram } from '../../domain/mining';
import { decodeText } from '../../formats/decode-text';
import {
  readBeliefs,
  readProblems,
  readRows,
  type WantedBelief,
} from '../../formats/mcminer-files';
import { importFile } from '../io/files';

/** The problems whose samples were read while the rules were written. All others are reported apart. */
const READ_PROBLEMS = [46, 54, 60, 73, 93, 94, 130, 176, 301, 313, 417, 473];
const BAGS = 'bags_and_results/anthropic_claude-sonnet-4-5_reasoning/multi/multi_predictions.json';
const SAMPLES = 'corrupted_codes_best';

export interface Sample extends StudentProgram {
  label: WantedBelief;
  isRead: boolean;
}

function findFolder(data: string, file: string, below: string[]): string | undefined {
  return below.map((path) => resolve(data, path)).find((folder) => existsSync(join(folder, file)));
}

function rowsOf<Row>(path: string, schema: v.GenericSchema<unknown, Row>): Promise<Row[]> {
  return importFile(path, (bytes) => {
    const rows = v.safeParse(v.array(schema), readRows(decodeText(bytes)));
    if (!rows.success)
      throw new InputError(
        `It is not in the published layout (at ${v.getDotPath(rows.issues[0])}).`,
      );
    return rows.output;
  });
}

const sampleSchema = v.object({
  problem_id: v.number(),
  misconception_id: v.number(),
  solutions: v.array(v.object({ generated_code: v.nullish(v.string()) })),
});
const bagSchema = v.object({
  group_info: v.object({
    source_files: v.array(v.string()),
    gt_misconception: v.union([v.number(), v.string()]),
  }),
});

/** With `onlyRead`, the unread problems' samples are left out of everything. */
export async function readMcMiner(data: string | undefined, onlyRead: boolean) {
  const folder =
    data && findFolder(data, 'misconception_bank.json', ['.', 'dataset', 'mcminer/dataset']);
  if (!folder)
    throw new InputError(
      "Give --data the folder of McMiner's data set, from github.com/taisazero/mcminer.",
    );
  const problems = await importFile(join(folder, 'problems_processed.json'), readProblems);
  const bank = withRecords(
    await importFile(join(folder, 'misconception_bank.json'), (bytes) =>
      readBeliefs(decodeText(bytes)),
    ),
  );
  const beliefFor = (number: unknown) => bank.find(({ mcminer }) => mcminer === Number(number));

  function problemIn(file: string) {
    const number = /problem_(\d+)/.exec(file)?.[1];
    const found = problems.find(({ id }) => id === number);
    if (!found) throw new InputError(`${file} belongs to no problem in problems_processed.json.`);
    const { code, problem, tests } = found;
    return { program: { code, problem, tests }, isRead: READ_PROBLEMS.includes(Number(number)) };
  }

  const samples = new Map<string, Sample>();
  for (const file of (await readdir(join(folder, SAMPLES)))
    .filter((name) => /^problem_.*\.json$/.test(name))
    .sort()) {
    const [row] = await rowsOf(join(folder, SAMPLES, file), sampleSchema);
    const [code, label] = [row?.solutions[0]?.generated_code, beliefFor(row?.misconception_id)];
    const { program, isRead } = problemIn(file);
    if (code && code !== 'NONE' && label) samples.set(file, { ...program, code, label, isRead });
  }

  const isKept = (file: string) => !onlyRead || (samples.get(file)?.isRead ?? true);
  const bags = (await rowsOf(join(folder, BAGS), bagSchema)).map(({ group_info: info }): Bag => ({
    label: beliefFor(info.gt_misconception) ?? null,
    programs: info.source_files.filter(isKept).map((file) => {
      const { program } = problemIn(file);
      return {
        ...program,
        code: samples.get(file)?.code ?? program.code,
        injected: samples.has(file),
      };
    }),
  }));
  return {
    folder,
    problems,
    samples: [...samples.values()].filter(({ isRead }) => isRead || !onlyRead),
    bags: bags.filter(({ label, programs }) => !label || programs.some(({ injected }) => injected)),
  };
}

const questionSchema = v.object({
  id: v.number(),
  description: v.string(),
  prelude: v.string(),
  tests: v.array(v.object({ call: v.string(), expected: v.string() })),
});
const submissionSchema = v.object({ question: v.number(), correct: v.boolean(), code: v.string() });

/** Refactory's programs, if its folder is this one, inside it, or beside McMiner's. */
export async function readRefactory(near: string) {
  const folder = findFolder(near, 'submissions.jsonl', [
    '.',
    'refactory',
    '../refactory',
    '../../refactory',
  ]);
  if (!folder) return undefined;
  const questions = await rowsOf(join(folder, 'questions.json'), questionSchema);
  return (await rowsOf(join(folder, 'submissions.jsonl'), submissionSchema)).map(
    ({ question, correct, code }) => {
      const {
        description,
        prelude = '',
        tests = [],
      } = questions.find(({ id }) => id === question) ?? {};
      const asserts = tests.map(({ call, expected }) => `assert ${call} == ${expected}`);
      return {
        question,
        correct,
        code: prelude + code,
        problem: description,
        tests: asserts.join('\n'),
      };
    },
  );
}
