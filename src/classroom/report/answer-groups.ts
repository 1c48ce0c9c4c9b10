import type { Verdict } from '../../domain/diagnosis';
import { groupBy } from '../../domain/group-by';
import { testToFollow, type ProgramRepair } from '../../domain/mining';
import { hasRightValue, type Analysis, type JudgedAnswer } from '../analyse-sitting';
import {
  answerKey,
  type Classroom,
  type Decision,
  type GivenAnswer,
  type Suggestion,
} from '../classroom';
import { mainIds } from '../pupils';

/** Identical answers to one question. The teacher rules on them all at once. */
export interface AnswerGroup {
  key: string;
  given: GivenAnswer;
  verdict: Verdict;
  message?: string;
  /** The ids of the beliefs that give it. */
  beliefs: string[];
  /** In a program, the lines that show them, or where it fails. */
  lines: number[];
  /** The beliefs whose repair makes it pass every test. */
  proved?: string[];
  /** For a failing program: a repair, and the test to step through, if it ran at all. */
  repair?: ProgramRepair;
  failingTest?: { place: number; source: string };
  pupils: number[];
  decision?: Decision;
  suggestion?: Suggestion;
}

export function groupOf(answer: JudgedAnswer): Omit<AnswerGroup, 'pupils'> {
  const { key, given, verdict, message, decision, matches, findings, program } = answer;
  const lines = findings.flatMap((one) =>
    'places' in one ? one.places.map(({ line }) => line) : [],
  );
  const { cause, repair } = program ?? {};
  if (cause) lines.unshift(...(repair?.pattern ? repair.lines : [cause.line]));
  const beliefs = matches.map(({ id }) => id);
  return {
    key,
    given,
    verdict,
    message,
    decision,
    lines,
    beliefs,
    ...(program?.cause && { proved: provedIn(answer), repair, failingTest: testToFollow(program) }),
  };
}

function provedIn({ findings, isRepairNamed }: JudgedAnswer): string[] {
  // The search's repair proves nothing, even once it has a name.
  if (isRepairNamed) return [];
  return findings
    .filter(
      (one) =>
        'proofs' in one && one.proofs.some(({ passedAfter, tests }) => passedAfter === tests),
    )
    .map(({ id }) => id);
}

/** Commonest first. */
export function groupsOf(answers: JudgedAnswer[], mainOf: (id: number) => number): AnswerGroup[] {
  const groups = [...groupBy(answers, ({ key }) => key).values()].map((same) => ({
    ...groupOf(same[0]),
    pupils: [
      ...new Set(same.flatMap(({ responses }) => responses.map(({ pupil }) => mainOf(pupil)))),
    ],
  }));
  return groups.sort((a, b) => b.pupils.length - a.pupils.length);
}

/** The answers that the teacher may want to look at. */
export function answerGroups(classroom: Classroom, { answers }: Analysis) {
  const mainOf = mainIds(classroom.pupils);
  const suggestions = new Map(classroom.suggestions.map((one) => [answerKey(one), one]));
  const grouped = (chosen: JudgedAnswer[]): AnswerGroup[] =>
    groupsOf(chosen, mainOf).map((group) => ({ ...group, suggestion: suggestions.get(group.key) }));

  const unruled = answers.filter(({ decision }) => !decision);
  const unmatched = unruled.filter(
    (answer) => answer.matches.length === 0 && !hasRightValue(answer),
  );
  const markedDown = answers
    .filter(hasRightValue)
    .map((answer) => ({
      ...answer,
      responses: answer.responses.filter(({ platform }) => platform === 'wrong'),
    }))
    .filter(({ responses }) => responses.length > 0);
  return {
    explained: grouped(unruled.filter(({ matches }) => matches.length > 0)),
    unexplained: grouped(unmatched.filter(({ verdict }) => verdict === 'incorrect')),
    notMarked: grouped(
      unmatched.filter(({ verdict }) => verdict !== 'incorrect' && verdict !== 'blank'),
    ),
    ruled: grouped(answers.filter(({ decision }) => decision)),
    markedDown: grouped(markedDown),
  };
}
