import { groupBy } from '../../domain/group-by';
import { InputError } from '../../domain/input-error';
import { isZip } from '../decode-text';
import { Unzipper, type NamedFile } from '../read-zip';
import { ResultsBuilder, type Results } from '../results/results';
import { ownershipOf, stemOf, type Owned } from './owners';
import { isHousekeeping, holdsProgram, isWorthReading, programIn } from './program-text';
import { readProgSnap } from './progsnap';
import { isTestFile, testsFor } from './teachers-tests';

interface Program extends Owned {
  path: string;
  code: string;
}

const DEEPEST_ZIP = 3;
// Two pupils may well write the same short program.
const FEWEST_TO_SHARE_A_STARTER = 3;

/** Every file, with each zip opened in place as if it were a folder. */
export function unpackAll(files: NamedFile[]): NamedFile[] {
  const unzipper = new Unzipper();
  function unpack(file: NamedFile, depth: number): NamedFile[] {
    const isAlone = depth === 0 && files.length === 1;
    const isArchive = isZip(file.bytes) && (isAlone || /\.zip$/i.test(file.path));
    if (!isArchive || depth > DEEPEST_ZIP) return [file];
    try {
      return unzipper
        .files(file.bytes, isWorthReading)
        .flatMap(({ path, bytes }) =>
          unpack({ path: isAlone ? path : `${file.path}/${path}`, bytes }, depth + 1),
        );
    } catch (error) {
      // One pupil's broken zip is listed as skipped. It must not stop the rest of the class.
      if (!isAlone && error instanceof InputError && error.name === 'InputError') return [file];
      throw error;
    }
  }
  return files.flatMap((file) => unpack(file, 0));
}

export function readPrograms(files: NamedFile[]): Results {
  const results = readProgSnap(files) ?? readSubmissions(files);
  if (results.responses.length > 0) return results;
  const [first] = results.skipped;
  const example = first ? ` ${first.source} was left out: ${first.reason.replace(/\.$/, '')}.` : '';
  throw new InputError(
    `No Python programs were found.${example} Import tables of answers one at a time.`,
  );
}

function readSubmissions(files: NamedFile[]): Results {
  const results = new ResultsBuilder();
  const visible = files.filter(({ path }) => !isHousekeeping(path));
  if (visible.length < files.length) {
    results.notes.push(
      `Hidden and system files, such as those in .git, were left out: ${files.length - visible.length}.`,
    );
  }
  const paths = visible
    .map(({ path }) => path)
    .filter((path) => holdsProgram(path) && !isTestFile(path));
  if (paths.length === 0) visible.forEach(({ path }) => results.skip(path, whyNotRead(path)));
  if (paths.length === 0) return results.finish('python', 'Programs');

  const { layout, ownerOf } = ownershipOf(paths);
  const programs: Program[] = [];
  for (const file of visible.toSorted((a, b) =>
    a.path.localeCompare(b.path, 'en', { numeric: true }),
  )) {
    try {
      if (!holdsProgram(file.path)) throw new InputError(whyNotRead(file.path));
      const owned = ownerOf(file.path);
      if (!owned) throw new InputError('Not in any pupil’s submission');
      programs.push({ ...owned, path: file.path, code: programIn(file) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      results.skip(file.path, error.message);
    }
  }

  const isTest = ({ path, file }: Program) => isTestFile(path) || isTestFile(file);
  const testFiles = programs.filter(isTest);
  testFiles.forEach(({ path }) => results.skip(path, 'Tests, not a pupil’s program'));
  const work = withoutStarters(
    programs.filter((program) => !isTest(program)),
    results,
  );

  const hasOneEach = groupBy(work, ({ key }) => key).size === work.length;
  for (const group of groupBy(work, ({ file }) => (hasOneEach ? '' : exerciseOf(file))).values()) {
    const label = commonest(group.map(({ file }) => exerciseOf(file))) ?? '';
    const tests = commonest(testFiles.flatMap(({ code }) => testsFor(label, code) ?? []));
    const question = results.question({ label, question: label, ...(tests && { tests }) });
    for (const { owner, key, code, path } of group) {
      results.add(results.pupil(owner, key), question, {
        slot: label,
        answer: code,
        source: path,
        order: copyNumber(path),
      });
    }
  }
  return results.finish('python', layout);
}

function whyNotRead(path: string): string {
  return /\.zip$/i.test(path) ? 'A zip that could not be opened' : 'Not a Python program';
}

/** A file that nearly every pupil has, unchanged, beside their own work came from the teacher. */
function withoutStarters(programs: Program[], results: ResultsBuilder): Program[] {
  const byPupil = groupBy(programs, ({ key }) => key);
  const copies = groupBy(programs, ({ file, code }) => `${file}\n${code}`);
  const least = Math.max(FEWEST_TO_SHARE_A_STARTER, 0.9 * byPupil.size);
  const starters = new Set([...copies.values()].filter(({ length }) => length >= least).flat());
  if (starters.size === programs.length) return programs;
  for (const { path } of starters)
    results.skip(path, 'The same for every pupil, so taken to be a starter file');
  return programs.filter((program) => !starters.has(program));
}

// A browser saves a second "total.py" as "total (1).py". Canvas's "total-1.py" is left alone, as
// "task-1.py" and "task-2.py" are far more often two exercises.
const COPY = / ?\((\d+)\)$/;

function exerciseOf(file: string): string {
  return stemOf(file).replace(COPY, '').toLowerCase();
}

function copyNumber(path: string): number {
  return Number(COPY.exec(stemOf(path))?.[1] ?? 0);
}

function commonest(texts: string[]): string | undefined {
  return [...groupBy(texts, (text) => text).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}
