import type { Command } from 'commander';
import { testingOf, type Testing } from '../../domain/mining';
import { decodeText } from '../../formats/decode-text';
import { readCases } from '../../formats/programs/read-cases';
import { naming } from '../class/read-path';
import { importFile } from '../io/files';

export interface TestingFlags {
  tests?: string;
  cases?: string;
  solution?: string;
  exact?: boolean;
}

export function addTestingFlags(command: Command): void {
  command
    .option('--tests <file>', 'Python asserts, a pytest or unittest file, or doctests')
    .option('--cases <file>', 'a table with the columns Input and Output, to test scripts with')
    .option('--solution <file>', 'a model solution, which supplies the expected results')
    .option('--exact', 'count prompts and trailing spaces in what a script prints');
}

export async function readTesting({
  tests,
  cases,
  solution,
  exact,
}: TestingFlags): Promise<Testing> {
  return testingOf({
    tests: tests && (await importFile(tests, decodeText)),
    cases: cases
      ? await naming(cases, readCases(await importFile(cases, (bytes) => bytes)))
      : undefined,
    solution: solution && (await importFile(solution, decodeText)),
    exact,
  });
}
