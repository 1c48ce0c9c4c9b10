// Check's first load has this file, so it imports no reader, no schema and no catalogue.
import type { Finding } from '../domain/finding';
import type { BeliefStatus, Inquiry } from '../domain/inquiry';
import { seededRandom } from '../domain/random';
import { taskToRecord } from '../maths/task/record/write-record';
import type { Solver } from '../maths/work/solver';
import type { RuleBook } from '../misconceptions/maths/rule-book';
import { startingChances, statusOf, type Chances } from '../replay/beliefs';
import { weightOf } from '../replay/likelihood';
import { chooseProbe } from '../replay/probe';

/** Some beliefs, and a solver for the questions that they ask. */
export interface Engine {
  rules: RuleBook;
  solver: Solver;
}

/** Starts testing the beliefs behind a wrong answer. Only replayed findings can be tested. */
export function openInquiry(
  question: string,
  findings: Finding[],
  seed: number,
  engine: Engine,
): Inquiry {
  const weights = [...replayedIds(findings)].map(
    (id) => [id, weightOf(engine.rules.record(id))] as const,
  );
  return inquiryFrom(startingChances(new Map(weights)), [question], seed, engine);
}

export function replayedIds(findings: Finding[]): Set<string> {
  const replayed = findings.filter(({ evidence }) => evidence === 'replayed');
  return new Set(
    replayed.flatMap(({ id, combinedWith }) => (combinedWith ? [id, combinedWith.id] : [id])),
  );
}

export function inquiryFrom(
  chances: Chances,
  asked: string[],
  seed: number,
  { rules, solver }: Engine,
): Inquiry {
  const suspects = [...chances]
    .map(([id, chance]) => ({ record: rules.record(id), chance }))
    .sort((a, b) => b.chance - a.chance);
  const suspicions = suspects.map(({ record: { id, belief }, chance }) => {
    return { id, belief, probability: chance, status: statusOf(chance) };
  });

  const status: BeliefStatus = suspicions[0]?.status ?? 'cleared';
  const open = suspects.filter(({ chance }) => statusOf(chance) !== 'cleared');
  const next = chooseProbe(open, asked, seededRandom(seed + asked.length), solver);
  return {
    suspicions,
    status,
    asked,
    next: next && next.question,
    nextTask: next && taskToRecord(next.task),
  };
}
