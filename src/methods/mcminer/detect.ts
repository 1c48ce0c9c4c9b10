import type { Proof } from '../../domain/mining';
import { PYTHON_CATALOGUE, type PythonRecord } from '../../misconceptions/python/catalogue';
import type { Occurrence, Strength } from '../../misconceptions/python/misconception';
import { applyEdits, type Edit } from '../../python/edits';
import { lineFinder } from '../../python/lines';
import type { ReadProgram } from './read-program';

/** A version of the program without a belief, and the lines on which it was put right. */
export interface Repair {
  code: string;
  lines: number[];
}

/** What one program shows of one belief. */
export interface Sighting {
  record: PythonRecord;
  /** That of its strongest occurrences, which `lines` lists. */
  strength: Strength;
  harmful: boolean;
  lines: number[];
  /** The code that the repairs are made to. */
  base: string;
  repairs(): Repair[];
  proof?: Omit<Proof, 'program'>;
}

const STRONGEST_FIRST: Strength[] = ['clear', 'faint', 'hint', 'suspect'];
const MAX_REPAIRED_ALONE = 8;

/** Runs every detector on one program. */
export function detect({ mended, program }: ReadProgram, records = PYTHON_CATALOGUE): Sighting[] {
  const lineAt = lineFinder(program.source);
  const sightings: Sighting[] = [];
  for (const record of records) {
    const mend = mended.find((one) => one.record === record);
    if (mend) {
      const { lines, before, after } = mend;
      const repairs = () => [{ code: after, lines }];
      sightings.push({ record, strength: 'clear', harmful: true, lines, base: before, repairs });
      continue;
    }
    const occurrences = record.detect?.(program);
    if (occurrences?.length) sightings.push(summarise(record, occurrences, program.source, lineAt));
  }
  return sightings;
}

function summarise(
  record: PythonRecord,
  occurrences: Occurrence[],
  base: string,
  lineAt: (offset: number) => number,
): Sighting {
  const strength =
    STRONGEST_FIRST.find((level) => occurrences.some((one) => one.strength === level)) ?? 'suspect';
  const strongest = occurrences.filter((one) => one.strength === strength);
  const linesOf = (some: Occurrence[]) =>
    [...new Set(some.map(({ at }) => lineAt(at.start)))].sort((a, b) => a - b);

  /** A belief acts at every chance, so all places are repaired together before each is alone. */
  function repairs(): Repair[] {
    const ways = new Map(occurrences.map((one) => [one, one.repairs?.() ?? []]));
    const groups = [
      strongest,
      occurrences,
      ...occurrences.slice(0, MAX_REPAIRED_ALONE).map((one) => [one]),
    ];
    const found = new Map<string, number[]>();
    for (const group of groups) {
      const options = group.map((one) => ways.get(one) ?? []);
      const count = options.reduce((most, { length }) => Math.max(most, length), 0);
      for (let choice = 0; choice < count; choice++) {
        const edits = options.flatMap((own): Edit[] => own[choice] ?? own[0] ?? []);
        const code = applyEdits(base, edits);
        if (code !== base && !found.has(code)) found.set(code, linesOf(group));
      }
    }
    return [...found].map(([code, lines]) => ({ code, lines }));
  }

  const harmful = strength === 'clear' && strongest.some((one) => one.harmful ?? record.harmful);
  return { record, strength, harmful, lines: linesOf(strongest), base, repairs };
}

/** Whether one program is enough to report it. */
export function standsAlone({ strength, lines, proof }: Sighting): boolean {
  if (strength === 'hint' && lines.length > 1) return true;
  return strength === 'clear' || strength === 'faint' || proof !== undefined;
}
