import { groupBy } from '../../domain/group-by';
import { InputError } from '../../domain/input-error';
import { testingOf, type Case, type Testing } from '../../domain/mining';
import { ownTests } from '../../python/own-tests';
import type { NamedFile } from '../read-zip';
import { stemOf } from './owners';
import { holdsProgram, programIn } from './program-text';
import { readCases } from './read-cases';

/** A file that says how programs are to be tested. */
export interface TestFile extends Testing {
  path: string;
  /** Why it cannot be used. */
  fault?: string;
}

export interface Exercise {
  label: string;
  programs: string[];
}

const NAMED_AS_TESTS = /(?:^|[ _.-])(?:unit|doc)?tests?(?:$|[ _.\d-])/i;
const HOLDS_TESTS = /^\s*(?:assert\b|def test|>>> )/m;
const NAMED_AS_SOLUTION = /(?:^|[ _.-])(?:solution|model)(?:$|[ _.-])/i;
const CANNOT_RUN =
  /^\s*(?:import|from) +(subprocess|pexpect|check50|gradescope_utils|hypothesis|numpy|pandas)\b/m;

/** Takes out the files that are not anybody's work. A pupil may well call a program test.py. */
export async function findTestFiles(files: NamedFile[]): Promise<TestFile[]> {
  const depthOf = (path: string) => path.split('/').length;
  const programs = files.filter(({ path }) => holdsProgram(path));
  const top = programs.reduce((least, { path }) => Math.min(least, depthOf(path)), Infinity);
  const atTop = programs.filter(({ path }) => depthOf(path) === top);
  // Where each pupil has a folder, or a platform names the files, "solution.py" is theirs.
  const isFlat = new Set(atTop.map(({ path }) => path.replace(/[^/]*$/, ''))).size === 1;
  const isSolution = (file: NamedFile) =>
    isFlat && atTop.includes(file) && NAMED_AS_SOLUTION.test(stemOf(file.path));
  const solutions = programs.filter(isSolution);
  const areTeachers = solutions.length * 3 <= programs.length;

  async function read(file: NamedFile): Promise<TestFile[]> {
    const { path } = file;
    const isTable = /\.(?:csv|tsv|xlsx)$/i.test(path);
    try {
      if (isTable) return [{ path, cases: await readCases(file.bytes) }];
      if (!holdsProgram(path)) return [];
      if (/^(?:conftest|setup)$/i.test(stemOf(path)))
        return [{ path, fault: 'Set-up for tests, which is not run' }];
      if (NAMED_AS_TESTS.test(stemOf(path))) return asTests(path, programIn(file));
      return areTeachers && solutions.includes(file) ? [{ path, solution: programIn(file) }] : [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const isMeant = isTable && /case|test/i.test(stemOf(path));
      return isMeant ? [{ path, fault: `Tests that are not run. ${error.message}` }] : [];
    }
  }

  const found: TestFile[] = [];
  for (const file of files) found.push(...(await read(file)));
  return found;
}

function asTests(path: string, tests: string): TestFile[] {
  if (!HOLDS_TESTS.test(tests)) return [];
  const needed = CANNOT_RUN.exec(tests)?.[1];
  return [
    needed ? { path, fault: `Tests that are not run, as they need ${needed}` } : { path, tests },
  ];
}

function isFor({ label, programs }: Exercise, { path, tests, solution }: TestFile): boolean {
  const words = (text: string) => ` ${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ')} `;
  const imported = [...(tests ?? '').matchAll(/^\s*(?:from|import) +(\w+)/gm)];
  if (words(stemOf(path)).includes(words(label))) return true;
  if (imported.some(([, name]) => name?.toLowerCase() === label)) return true;
  const defined = commonest(programs.flatMap(functionsIn).filter((name) => name !== 'main'));
  return defined !== undefined && (tests ?? solution ?? '').includes(`${defined}(`);
}

export function functionsIn(code: string): string[] {
  return [...code.matchAll(/^(?:def|class) +(\w+)/gm)].flatMap(([, name]) => name ?? []);
}

/** The testing for one exercise. `used` is given the paths that it came from. */
export function testingFor(
  exercise: Exercise,
  isOnlyOne: boolean,
  files: TestFile[],
  used: Set<string>,
): Testing {
  const fitting = files.filter((file) => !file.fault && (isOnlyOne || isFor(exercise, file)));
  const tests: string[] = [];
  const cases: Case[] = [];
  let solution: string | undefined;
  for (const copies of groupBy(fitting, ({ path }) => path.split('/').at(-1)).values()) {
    // A pupil may have changed their copy.
    const content = (file: TestFile) => JSON.stringify(testingOf(file));
    const usual = commonest(copies.map(content));
    const same = copies.filter((file) => content(file) === usual);
    same.forEach(({ path }) => used.add(path));
    if (same[0]?.tests) tests.push(same[0].tests);
    cases.push(...(same[0]?.cases ?? []));
    solution ??= same[0]?.solution;
  }
  return testingOf({ tests: tests.join('\n') || sharedTests(exercise.programs), cases, solution });
}

/** Asserts or doctests that most of the class's programs carry came with the starter file. */
function sharedTests(programs: string[]): string | undefined {
  const own = programs.flatMap((code) => ownTests(code).tests?.trimEnd() ?? []);
  const usual = commonest(own);
  const count = own.filter((tests) => tests === usual).length;
  return count > 1 && count * 2 > programs.length ? usual : undefined;
}

export function commonest(texts: string[]): string | undefined {
  return [...groupBy(texts, (text) => text).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}
