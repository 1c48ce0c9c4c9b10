import { groupBy } from '../../domain/group-by';
import { InputError } from '../../domain/input-error';
import { isZip } from '../decode-text';
import { Unzipper, type NamedFile } from '../read-zip';
import { ResultsBuilder, type Results } from '../results/results';
import { ownershipOf, stemOf, type Owned, type Ownership } from './owners';
import { isHousekeeping, holdsProgram, isWorthReading, programIn } from './program-text';
import { readProgSnap } from './progsnap';
import { commonest, findTestFiles, functionsIn, testingFor, type TestFile } from './teachers-tests';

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

export async function readPrograms(files: NamedFile[]): Promise<Results> {
  const results = readProgSnap(files) ?? (await readSubmissions(files));
  if (results.responses.length > 0) return results;
  const [first] = results.skipped;
  const example = first ? ` ${first.source} was left out: ${first.reason.replace(/\.$/, '')}.` : '';
  throw new InputError(
    `No Python programs were found.${example} Import tables of answers one at a time.`,
  );
}

async function readSubmissions(files: NamedFile[]): Promise<Results> {
  const results = new ResultsBuilder();
  const visible = files.filter(({ path }) => !isHousekeeping(path));
  if (visible.length < files.length) {
    results.notes.push(
      `Hidden and system files, such as those in .git, were left out: ${files.length - visible.length}.`,
    );
  }
  const testFiles = await findTestFiles(visible);
  const testPaths = new Set(testFiles.map(({ path }) => path));
  const others = visible.filter(({ path }) => !testPaths.has(path));
  const paths = others.map(({ path }) => path).filter(holdsProgram);
  if (paths.length === 0) visible.forEach(({ path }) => results.skip(path, whyNotRead(path)));
  if (paths.length === 0) return results.finish('python', 'Programs');

  const { layout, ownerOf } = ownershipOf(paths);
  const programs: Program[] = [];
  for (const file of others.toSorted((a, b) =>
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

  const work = withoutStarters(programs, results);
  const exercises = exercisesIn(work, results);
  const teachers = withoutPupilsOwn(testFiles, work, ownerOf);
  const used = new Set<string>();
  for (const group of exercises) {
    const label = commonest(group.map(({ file }) => exerciseOf(file))) ?? '';
    const exercise = { label, programs: group.map(({ code }) => code) };
    const testing = testingFor(exercise, exercises.length === 1, teachers, used);
    const question = results.question({ label, question: label, ...testing });
    for (const { owner, key, code, path } of group) {
      results.add(results.pupil(owner, key), question, {
        slot: label,
        answer: code,
        source: path,
        order: copyNumber(path),
      });
    }
  }
  for (const { path, fault, solution } of testFiles) {
    const role = solution ? 'The model solution' : 'Tests';
    const isTeachers = teachers.some((file) => file.path === path);
    const whyNot = isTeachers
      ? 'They fit no exercise, or differ from the other copies'
      : 'They are one pupil’s own';
    const outcome = used.has(path)
      ? `${role}, used for marking`
      : `Tests that are not run. ${whyNot}`;
    results.skip(path, fault ?? outcome);
  }
  const unused = testFiles.filter(({ path }) => !used.has(path) && !/conftest|setup/.test(path));
  if (unused.length > 0 && used.size === 0)
    results.notes.push(
      'The tests that were found are not run. The list of files left out says why.',
    );
  return results.finish('python', layout);
}

/** Tests in a pupil's folder are the teacher's only if at least half of the class has them. */
function withoutPupilsOwn(files: TestFile[], work: Program[], ownerOf: Ownership['ownerOf']) {
  const pupils = new Set(work.map(({ key }) => key));
  const isInWork = ({ path }: TestFile) => pupils.has(ownerOf(path)?.key ?? '');
  const copies = groupBy(files.filter(isInWork), ({ path }) => ownerOf(path)?.file);
  const shared = new Set(
    [...copies.values()].filter(({ length }) => length * 2 >= pupils.size).flat(),
  );
  return files.filter((file) => !isInWork(file) || shared.has(file));
}

/** Files are exercises by name, unless pupils mostly handed in one each and named it as they liked. */
function exercisesIn(work: Program[], results: ResultsBuilder): Program[][] {
  const nameOf = ({ file }: Program) => exerciseOf(file);
  const byPupil = [...groupBy(work, ({ key }) => key).values()];
  const withSeveral = byPupil.filter((own) => new Set(own.map(nameOf)).size > 1);
  const repeated = [...groupBy(withSeveral.flat(), nameOf).values()].filter(
    (same) => new Set(same.map(({ key }) => key)).size > 1,
  );
  if (withSeveral.length * 4 > byPupil.length || repeated.length > 1)
    return [...groupBy(work, nameOf).values()];

  const usualName = commonest(work.map(nameOf));
  const usualFunction = commonest(work.flatMap(({ code }) => functionsIn(code))) ?? '';
  const fit = (one: Program) =>
    2 * Number(functionsIn(one.code).includes(usualFunction)) + Number(nameOf(one) === usualName);
  const kept = byPupil.flatMap((own) => {
    const [best = own[0]] = own.toSorted(
      (a, b) => fit(b) - fit(a) || b.code.length - a.code.length,
    );
    for (const { path } of own.filter((one) => nameOf(one) !== nameOf(best)))
      results.skip(path, 'Another of this pupil’s files fits the exercise better');
    return own.filter((one) => nameOf(one) === nameOf(best));
  });
  return kept.length > 0 ? [kept] : [];
}

function whyNotRead(path: string): string {
  return /\.zip$/i.test(path) ? 'A zip that could not be opened' : 'Not a Python program';
}

/** A file that nearly every pupil has, unchanged, beside their own work came from the teacher. */
function withoutStarters(programs: Program[], results: ResultsBuilder): Program[] {
  const byPupil = groupBy(programs, ({ key }) => key);
  const copies = groupBy(programs, ({ file, code }) => `${file}\n${code}`);
  const least = Math.max(FEWEST_TO_SHARE_A_STARTER, 0.9 * byPupil.size);
  const versions = groupBy([...copies.values()], ([{ file }]) => file);
  // If anyone has another version, it is an exercise whose short answer most pupils share.
  const unchanged = [...versions.values()].filter(({ length }) => length === 1).flat();
  const starters = new Set(unchanged.filter(({ length }) => length >= least).flat());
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
