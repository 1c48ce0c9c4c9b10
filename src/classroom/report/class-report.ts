import { hasRightValue, isMarked, type Analysis, type BeliefAnalysis } from '../analyse-sitting';
import type { Classroom } from '../classroom';
import type { Holding } from '../weigh-evidence';
import { answerGroups, groupOf, type AnswerGroup } from './answer-groups';
import { byQuestion } from './by-question';
import { repairPatterns, type RepairPattern } from './programs-report';
import { reteachingGroups } from './reteaching-groups';

const EXAMPLES = 3;
const SHARED_FROM = 2;

export interface PupilRow {
  id: number;
  right: number;
  /** Answers that could be marked, blank ones included. */
  marked: number;
  holdings: Holding[];
}

export interface BeliefRow {
  id: string;
  pattern: number[];
  weak: number[];
  /** Real answers that show it: programs that prove it, and then the commonest. */
  examples: AnswerGroup[];
  /** Beliefs that fit every holder's answers just as well. */
  rivals: string[];
}

export type ClassReport = ReturnType<typeof classReport>;

/** Something to teach next: a belief, a repair that recurs, or a shared wrong answer that nothing explains. */
export type Priority = { key: string } & (
  { row: BeliefRow } | { repair: RepairPattern } | { group: AnswerGroup }
);

/** All that the Class screen shows of one sitting. */
export function classReport(classroom: Classroom, analysis: Analysis) {
  const answers = answerGroups(classroom, analysis);
  const pupils = [...analysis.pupils.values()].map(({ id, answers, holdings }): PupilRow => ({
    id,
    right: answers.filter(hasRightValue).length,
    marked: answers.filter(isMarked).length,
    holdings,
  }));
  const beliefs = analysis.beliefs.map((belief) =>
    beliefRow(belief, [...answers.ruled, ...answers.explained]),
  );
  const repairs = repairPatterns(analysis);
  const mentioned = new Set(analysis.answers.flatMap(({ matches }) => matches.map(({ id }) => id)));
  return {
    subject: analysis.subject,
    about: new Map([...mentioned].map((id) => [id, analysis.about(id)])),
    beliefs,
    priorities: prioritiesOf(beliefs, repairs, answers.unexplained),
    pupils: pupils.sort((a, b) => a.id - b.id),
    answers,
    questions: byQuestion(classroom, analysis),
    groups: reteachingGroups(analysis),
    repairs,
  };
}

/** By the number of pupils, as beliefs are ranked: a pattern counts double. */
function prioritiesOf(
  beliefs: BeliefRow[],
  repairs: RepairPattern[],
  unexplained: AnswerGroup[],
): Priority[] {
  // Identical programs that a repair mends are among the repairs already.
  const shared = unexplained.filter(
    ({ pupils, repair }) => pupils.length >= SHARED_FROM && !repair?.pattern,
  );
  const all: Priority[] = [
    ...beliefs.map((row) => ({ key: row.id, row })),
    ...repairs.map((repair) => ({ key: repair.pattern, repair })),
    ...shared.map((group) => ({ key: group.key, group })),
  ];
  return all.sort((a, b) => weightOf(b) - weightOf(a));
}

function weightOf(one: Priority): number {
  if ('row' in one) return 2 * one.row.pattern.length + one.row.weak.length;
  return ('repair' in one ? one.repair : one.group).pupils.length;
}

function beliefRow({ id, holders }: BeliefAnalysis, explained: AnswerGroup[]): BeliefRow {
  const withStrength = (strength: Holding['strength']) =>
    holders.filter(({ holding }) => holding.strength === strength).map(({ pupil }) => pupil);
  const holderIds = new Set(holders.map(({ pupil }) => pupil));
  const isExample = ({ beliefs, pupils }: AnswerGroup) =>
    beliefs.includes(id) && pupils.some((pupil) => holderIds.has(pupil));
  const isProof = ({ proved }: AnswerGroup) => Number(proved?.includes(id) ?? false);
  const rivals = holders[0]?.holding.rivals ?? [];
  return {
    id,
    pattern: withStrength('pattern'),
    weak: withStrength('weak'),
    examples: explained
      .filter(isExample)
      .sort((a, b) => isProof(b) - isProof(a))
      .slice(0, EXAMPLES),
    rivals: rivals.filter((rival) =>
      holders.every(({ holding }) => holding.rivals.includes(rival)),
    ),
  };
}

export type PupilEvidence = ReturnType<typeof pupilEvidence>;

/** One pupil's answers, in the order of the questions, and what they add up to. */
export function pupilEvidence({ pupils }: Analysis, id: number) {
  const { answers = [], holdings = [] } = pupils.get(id) ?? {};
  const inOrder = answers.toSorted(
    (a, b) => (a.responses[0]?.question ?? 0) - (b.responses[0]?.question ?? 0),
  );
  return { id, holdings, answers: inOrder.map(groupOf) };
}
