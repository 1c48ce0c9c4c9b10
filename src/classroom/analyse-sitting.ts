import { NO_KNOWLEDGE } from '../department/knowledge';
import type { Subject } from '../domain/catalogue-entry';
import { hasTests } from '../domain/mining';
import { answerKey, type Classroom, type Decision, type GivenAnswer } from './classroom';
import { beliefInfo, type BeliefInfo } from './known-beliefs';
import type { MarkedAnswer } from './marking/mark-sitting';
import { withNamedRepair } from './marking/named-repair';
import { mainIds } from './pupils';
import { isHeld, weighEvidence, type Holding, type Observation } from './weigh-evidence';

// So small that the teacher's word outweighs any number of right answers in one quiz.
const RULED_COINCIDENCE = 1e-12;

/** A marked answer, after any ruling on it. */
export interface JudgedAnswer extends MarkedAnswer {
  given: GivenAnswer;
  /** Shared by identical answers. */
  key: string;
  decision?: Decision;
}

export interface PupilAnalysis {
  id: number;
  answers: JudgedAnswer[];
  holdings: Holding[];
}

export interface BeliefAnalysis {
  id: string;
  holders: { pupil: number; holding: Holding }[];
}

export interface Analysis {
  subject: Subject;
  answers: JudgedAnswer[];
  /** By the id that each is shown under. */
  pupils: Map<number, PupilAnalysis>;
  /** Those that someone holds, starting with the one that matters most. */
  beliefs: BeliefAnalysis[];
  about(id: string): BeliefInfo;
}

export function hasRightValue({ verdict }: MarkedAnswer): boolean {
  return verdict === 'correct' || verdict === 'wrong-form';
}

export function isAbsence({ verdict, answer }: MarkedAnswer): boolean {
  return verdict === 'blank' && /^abs/i.test(answer);
}

/** Whether it counts towards a pupil's score. A blank does, if an answer could have been marked. */
export function isMarked(answer: MarkedAnswer): boolean {
  const { verdict, question } = answer;
  if (isAbsence(answer)) return false;
  if (verdict === 'blank') return question.expected !== undefined || hasTests(question);
  return hasRightValue(answer) || verdict === 'incorrect';
}

/** Who holds what, on the evidence of one sitting. */
export function analyseSitting(
  classroom: Pick<Classroom, 'pupils' | 'rulings'>,
  subject: Subject,
  marked: MarkedAnswer[],
  knowledge = NO_KNOWLEDGE,
): Analysis {
  const decisions = new Map(
    classroom.rulings.map((ruling) => [answerKey(ruling), ruling.decision]),
  );
  const answers = marked.map((one) => {
    const given = {
      subject,
      question: one.question.question,
      answer: one.answer,
      correct: one.question.expected,
      ...(one.question.fromQuiz?.code && { code: one.question.fromQuiz.code }),
    };
    const key = answerKey(given);
    return ruled({ ...withNamedRepair(one, knowledge), given, key }, decisions.get(key));
  });

  const mainOf = mainIds(classroom.pupils);
  const pupils = new Map<number, PupilAnalysis>();
  for (const answer of answers) {
    for (const response of answer.responses) {
      const id = mainOf(response.pupil);
      if (!pupils.has(id)) pupils.set(id, { id, answers: [], holdings: [] });
      pupils.get(id)?.answers.push(answer);
    }
  }

  const everyone = [...pupils.values()].sort((a, b) => a.id - b.id);
  const holdings = weighEvidence(
    everyone.map((pupil) => pupil.answers.flatMap(observationOf)),
    subject === 'maths',
  );
  everyone.forEach((pupil, index) => (pupil.holdings = holdings[index] ?? []));
  const named = answers.flatMap(({ decision, findings }): Pick<BeliefInfo, 'id' | 'belief'>[] =>
    decision?.kind === 'belief' ? [decision] : findings,
  );
  const about = (id: string) => beliefInfo(id, knowledge, named);
  return { subject, answers, pupils, beliefs: rankBeliefs(everyone), about };
}

function ruled(answer: JudgedAnswer, decision: Decision | undefined): JudgedAnswer {
  if (!decision) return answer;
  const matches =
    decision.kind === 'belief' ? [{ id: decision.id, coincidence: RULED_COINCIDENCE }] : [];
  const keepsVerdict = hasRightValue(answer) || answer.given.subject === 'python';
  const unlessRight = keepsVerdict ? answer.verdict : 'incorrect';
  return {
    ...answer,
    decision,
    matches,
    verdict: decision.kind === 'right' ? 'correct' : unlessRight,
  };
}

function saysSomething(answer: JudgedAnswer): boolean {
  return hasRightValue(answer) || answer.verdict === 'incorrect' || answer.matches.length > 0;
}

function observationOf(answer: JudgedAnswer): Observation[] {
  if (!saysSomething(answer)) return [];
  return [
    { isRight: hasRightValue(answer), matches: answer.matches, exposed: answer.question.exposed },
  ];
}

/** By the number of pupils, with a pattern counting double. */
function rankBeliefs(pupils: PupilAnalysis[]): BeliefAnalysis[] {
  const beliefs = new Map<string, BeliefAnalysis & { weight: number }>();
  for (const { id: pupil, holdings } of pupils) {
    for (const holding of holdings.filter(isHeld)) {
      const belief = beliefs.get(holding.id) ?? { id: holding.id, holders: [], weight: 0 };
      belief.holders.push({ pupil, holding });
      belief.weight += holding.strength === 'pattern' ? 2 : 1;
      beliefs.set(holding.id, belief);
    }
  }
  // Ties go by id, so that the order of a file's rows and columns changes nothing.
  return [...beliefs.values()].sort((a, b) => b.weight - a.weight || (a.id < b.id ? -1 : 1));
}
