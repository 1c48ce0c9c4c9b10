import type { PythonRecord } from '../../misconceptions/python/catalogue';
import { applyEdits } from '../../python/edits';
import { stripComments } from '../../python/lines';
import { prepare } from '../../python/prepare';
import { detect, standsAlone, type Sighting } from './detect';
import type { PythonTools } from './examine';
import { passes, prove } from './prove';
import { readProgram } from './read-program';

const MAX_CANDIDATES = 12;
const MAX_STEPS = 200_000;

/** The rewrites that a record offers for a program, best first, with no comments in them. */
export function rewrites(
  code: string,
  tests: string | undefined,
  record: PythonRecord,
  { parser }: PythonTools,
): string[] {
  const { program, mended, notes } = readProgram(parser, {
    code: stripComments(prepare(code).source),
    tests,
  });
  if (mended.length > 0 || notes.length > 0) return [];
  const candidates = (record.inject?.(program) ?? []).slice(0, MAX_CANDIDATES);
  const codes = candidates.map((edits) => applyEdits(program.source, edits));
  return [...new Set(codes)].filter((rewritten) => rewritten !== program.source);
}

function sightingIn(
  code: string,
  tests: string | undefined,
  record: PythonRecord,
  { parser }: PythonTools,
): Sighting | undefined {
  const read = readProgram(parser, { code, tests });
  return read.notes.length === 0 ? detect(read, [record])[0] : undefined;
}

/**
 * The program that a student with this belief would write, or null where it does not apply.
 * The judge is the record's own detector, and then the tests: a harmful belief has to change them.
 */
export async function injectByRule(
  code: string,
  tests: string | undefined,
  record: PythonRecord,
  tools: PythonTools,
): Promise<string | null> {
  const { runner, signal } = tools;
  const candidates = rewrites(code, tests, record, tools).flatMap((source) => {
    const sighting = sightingIn(source, tests, record, tools);
    return sighting ? [{ source, sighting }] : [];
  });
  if (!runner || !tests?.trim() || candidates.length === 0) {
    const shown = candidates.find(({ sighting }) => standsAlone(sighting));
    return (shown ?? (record.harmful ? candidates[0] : undefined))?.source ?? null;
  }

  const run = (source: string) => runner.run({ code: source, tests, maxSteps: MAX_STEPS }, signal);
  const before = passes(await run(prepare(code).source)).join();
  for (const { source, sighting } of candidates) {
    const result = await run(source);
    const isChanged = passes(result).join() !== before;
    if ((record.harmful || sighting.harmful) && !isChanged) continue;
    if (standsAlone(sighting)) return source;
    const [tried] = await prove(
      [sighting],
      { source, result },
      { runner, testing: { tests }, signal },
    );
    if (tried?.proof) return source;
  }
  return null;
}
