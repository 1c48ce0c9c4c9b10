import { groupBy } from '../../../domain/group-by';
import type { RunResult, TestResult, Trial } from '../../../ports/python-runner';
import { applyEdits } from '../../../python/edits';
import type { Program } from '../../../python/program';
import type { PythonParser } from '../../../python/tree';
import type { Prover } from '../prove';
import { readProgram } from '../read-program';
import type { Change } from './change';
import { bracketChanges, conversionChanges, nameChanges, spellingChanges } from './name-changes';
import { boundChanges, operandChanges, operatorChanges, truthChanges } from './operator-changes';
import { addingChanges, keywordChanges, movingChanges, storingChanges } from './statement-changes';
import { syntaxChanges, wordingChanges } from './text-changes';

/** The search ends when either runs out. The seconds are Python's own, and leave room for the rest. */
const BUDGET = { trials: 3000, seconds: 1.4 };
const BATCH = 120;
const LONGEST_PROGRAM = 12_000;
// A change can make a loop endless, and a right program seldom needs many more steps than this one took.
const FEWEST_STEPS = 1500;
const MOST_PLACES_ALIKE = 3;
const MOST_FAILURES_READ = 6;

/** A program, and the changes that led to it. */
export interface Candidate {
  code: string;
  patterns: string[];
}

type Tried = Candidate & Trial;

/**
 * Looks for a small repair: every single change, likeliest first, and then a second change on top of
 * those that came closest. `starts` are the program as it was mended and as beliefs partly repaired it.
 */
export async function searchForRepair(
  starts: string[],
  first: RunResult,
  parser: PythonParser,
  { runner, testing, signal }: Prover,
): Promise<Candidate | undefined> {
  const left = { ...BUDGET };
  const seen = new Set<string>();
  const maxSteps = Math.max(FEWEST_STEPS, first.steps * 4);
  const failures = first.tests
    .filter(({ expected }) => expected !== undefined)
    .slice(0, MOST_FAILURES_READ);
  let found: Candidate | undefined;
  const isOver = () => found !== undefined || left.trials <= 0 || left.seconds <= 0;

  async function tryAll(candidates: Iterable<Candidate>, areGraded: boolean): Promise<Tried[]> {
    const tried: Tried[] = [];
    for (const batch of inBatches(candidates, seen)) {
      if (isOver()) break;
      const programs = batch.map(({ code }) => code);
      const trials = { programs, seconds: left.seconds, areGraded };
      const result = await runner.run({ code: '', ...testing, maxSteps, trials }, signal);
      // With no trials, Python had to be killed, which is too costly to risk again.
      left.seconds -= result.trials ? (result.seconds ?? 0) : Infinity;
      left.trials -= batch.length;
      result.trials?.forEach((trial, index) =>
        tried.push({ ...(batch[index] as Candidate), ...trial }),
      );
      if (tried.at(-1)?.passes) found = tried.at(-1);
    }
    return tried;
  }

  function* following({ code, patterns, score }: Tried): Generator<Candidate> {
    // No belief is mended here, or its repair would be credited to some other change.
    const { program } = readProgram(parser, { code, tests: testing.tests }, []);
    const near = 'line' in first.ending ? first.ending.line : undefined;
    const changes = score < 0 ? [...syntaxChanges(code, near)] : changesTo(program, failures);
    const base = score < 0 ? code : program.source;
    for (const { pattern, edits } of [
      ...changes,
      ...(patterns.length > 0 ? [] : atEveryPlace(changes)),
    ])
      yield { code: applyEdits(base, edits), patterns: [...patterns, pattern] };
  }

  const short = starts.filter(({ length }) => length <= LONGEST_PROGRAM);
  const [base, ...partly] = await tryAll(
    short.map((code) => ({ code, patterns: [] })),
    true,
  );
  if (!base || isOver()) return found;
  const singles = await tryAll(following(base), true);
  for (const parent of [...partly, ...promising(singles, base)]) {
    if (isOver()) break;
    await tryAll(following(parent), false);
  }
  return found;
}

/** Likeliest first. */
function changesTo(program: Program, failures: TestResult[]): Change[] {
  return [
    ...spellingChanges(program),
    ...bracketChanges(program),
    ...failures.flatMap((failure) => [...wordingChanges(program, failure)]),
    ...operatorChanges([...program.comparisons, ...program.logic]),
    ...boundChanges(program),
    ...operatorChanges([...program.arithmetic, ...program.updates, ...program.assignments]),
    ...truthChanges(program),
    ...storingChanges(program),
    ...keywordChanges(program),
    ...movingChanges(program),
    ...conversionChanges(program),
    ...nameChanges(program),
    ...operandChanges(program),
    ...addingChanges(program),
  ];
}

/** One slip is often made wherever it can be, so the same change in a few places counts as one. */
function atEveryPlace(changes: Change[]): Change[] {
  return [...groupBy(changes, ({ pattern }) => pattern)]
    .filter(([, same]) => same.length > 1 && same.length <= MOST_PLACES_ALIKE)
    .map(([pattern, same]) => ({ pattern, edits: same.flatMap(({ edits }) => edits) }));
}

/** One for each new way that the tests came out, closest first. */
function promising(singles: Tried[], base: Tried): Tried[] {
  const changed = singles.filter(({ score, outcome }) => score >= 0 && outcome !== base.outcome);
  const distinct = [...groupBy(changed, ({ outcome }) => outcome).values()].map(([one]) => one);
  return distinct.sort((a, b) => b.score - a.score);
}

function* inBatches(candidates: Iterable<Candidate>, seen: Set<string>): Generator<Candidate[]> {
  let batch: Candidate[] = [];
  for (const candidate of candidates) {
    if (seen.has(candidate.code)) continue;
    seen.add(candidate.code);
    if (batch.push(candidate) < BATCH) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}
