import type { CodeFinding, MiningMode } from '../../domain/mining';
import { PYTHON_CATALOGUE, type PythonRecord } from '../../misconceptions/python/catalogue';
import { standsAlone, type Sighting } from './detect';
import type { Examined } from './examine';

/** A finding with what is needed to rank it. */
export interface Weighed {
  finding: CodeFinding;
  /** The weight of the evidence in each program that shows it. */
  support: Map<number, number>;
}

export const WEIGHTS = {
  proved: 3,
  provedSuspect: 2,
  harmful: 2,
  benign: 1,
  faint: 0.5,
  against: 0.55,
};
/** The least total weight, after what counts against it, that makes a verdict. */
const ENOUGH = 1;
/** How many places in one program make a habit. They say less than a second program does. */
const HABIT = 3;
const REPEATED = 1.5;

function weightOf({ strength, harmful, lines, proof }: Sighting): number {
  if (proof) return strength === 'suspect' ? WEIGHTS.provedSuspect : WEIGHTS.proved;
  if (harmful) return WEIGHTS.harmful;
  const once = strength === 'clear' ? WEIGHTS.benign : WEIGHTS.faint;
  return lines.length >= HABIT ? once * REPEATED : once;
}

const isOrdinary = ({ record, strength, harmful }: Sighting) =>
  !harmful && (record.ordinary || strength !== 'clear');

/** Gathers what each program shows into one finding for each belief. */
export function gather(programs: Examined[], mode: MiningMode): Weighed[] {
  const seen = new Map<PythonRecord, Map<number, Sighting>>();
  programs.forEach(({ sightings }, index) => {
    for (const one of sightings)
      seen.set(one.record, (seen.get(one.record) ?? new Map()).set(index, one));
  });

  return PYTHON_CATALOGUE.flatMap((record) => {
    const byProgram = seen.get(record);
    if (!byProgram) return [];
    const all = [...byProgram];
    if (all.length === 1 && !all.some(([, one]) => standsAlone(one))) return [];
    // The paper's plain vote takes whatever it sees.
    const isAside = mode === 'multi' && all.length === 1 && all.every(([, one]) => isOrdinary(one));
    const proofs = all.flatMap(([program, { proof }]) => (proof ? [{ program, ...proof }] : []));
    const [code, prints, believed] = record.prediction;
    const finding: CodeFinding = {
      id: record.id,
      belief: record.belief,
      evidence: proofs.length > 0 ? 'replayed' : 'observed',
      places: all.flatMap(([program, { lines }]) => lines.map((line) => ({ program, line }))),
      harmful: all.some(([, { harmful }]) => harmful),
      ...(isAside && { ordinary: true }),
      feedback: record.feedback,
      prediction: { code, prints, believed },
      proofs,
      against: programs.flatMap(({ program }, index) =>
        !byProgram.has(index) && record.usedRightly?.(program) ? [index] : [],
      ),
    };
    return [{ finding, support: new Map(all.map(([index, one]) => [index, weightOf(one)])) }];
  });
}

const total = ({ support }: Weighed) =>
  [...support.values()].reduce((sum, weight) => sum + weight, 0);
const net = (one: Weighed) => total(one) - WEIGHTS.against * one.finding.against.length;

/** One program can be a slip or a matter of taste, so a harmless pattern has to recur in another. */
function isHeld(one: Weighed): boolean {
  return (one.finding.harmful || one.support.size > 1) && net(one) >= ENOUGH;
}

/** McMiner-S: each program names its one best belief. */
function votesFor(all: Weighed[]): Map<Weighed, number> {
  const best = new Map<number, Weighed>();
  for (const one of all) {
    for (const [program, weight] of one.support) {
      if (weight > (best.get(program)?.support.get(program) ?? 0)) best.set(program, one);
    }
  }
  const votes = new Map<Weighed, number>();
  for (const one of best.values()) votes.set(one, (votes.get(one) ?? 0) + 1);
  return votes;
}

export function weigh(
  all: Weighed[],
  mode: MiningMode,
): { findings: CodeFinding[]; held: string[] } {
  const votes = mode === 'single' ? votesFor(all) : undefined;
  const standing = (one: Weighed) => (votes ? (votes.get(one) ?? 0) : Number(isHeld(one)));
  const score = votes ? total : net;
  const ranked = all.toSorted((a, b) => standing(b) - standing(a) || score(b) - score(a));
  const bugsFirst = ranked.toSorted(
    (a, b) => Number(b.finding.harmful) - Number(a.finding.harmful),
  );
  return {
    findings: bugsFirst.map(({ finding }) => finding),
    held: (votes ? ranked : bugsFirst)
      .filter((one) => standing(one) > 0)
      .map(({ finding }) => finding.id),
  };
}
