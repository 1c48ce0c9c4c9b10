import { hasRightValue, isMarked, type Analysis, type BeliefAnalysis } from '../analyse-sitting';
import type { Classroom } from '../classroom';
import { beliefInfo, type BeliefInfo } from '../known-beliefs';
import type { Holding } from '../weigh-evidence';
import { answerGroups, groupOf, type AnswerGroup } from './answer-groups';
import { changeBetween } from './change';
import { repairPatterns } from './programs-report';
import { reteachingGroups } from './reteaching-groups';

const EXAMPLES = 3;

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
  /** Real answers that show it, commonest first. */
  examples: AnswerGroup[];
  /** Beliefs that fit every holder's answers just as well. */
  rivals: string[];
}

export type ClassReport = ReturnType<typeof classReport>;

/** All that the Class screen shows of one sitting. `earlier` is the one to measure change from. */
export function classReport(classroom: Classroom, analysis: Analysis, earlier?: Analysis) {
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
  const change = earlier && changeBetween(earlier, analysis);

  const mentioned = new Set(
    [...analysis.answers.flatMap(({ matches }) => matches), ...(change ?? [])].map(({ id }) => id),
  );
  return {
    subject: analysis.subject,
    about: new Map<string, BeliefInfo>(
      [...mentioned].map((id) => [id, beliefInfo(id, classroom.rulings)]),
    ),
    beliefs,
    pupils: pupils.sort((a, b) => a.id - b.id),
    answers,
    groups: reteachingGroups(analysis),
    repairs: repairPatterns(analysis),
    change,
  };
}

function beliefRow({ id, holders }: BeliefAnalysis, explained: AnswerGroup[]): BeliefRow {
  const withStrength = (strength: Holding['strength']) =>
    holders.filter(({ holding }) => holding.strength === strength).map(({ pupil }) => pupil);
  const holderIds = new Set(holders.map(({ pupil }) => pupil));
  const isExample = ({ beliefs, pupils }: AnswerGroup) =>
    beliefs.includes(id) && pupils.some((pupil) => holderIds.has(pupil));
  const rivals = holders[0]?.holding.rivals ?? [];
  return {
    id,
    pattern: withStrength('pattern'),
    weak: withStrength('weak'),
    examples: explained.filter(isExample).slice(0, EXAMPLES),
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
