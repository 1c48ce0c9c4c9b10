// One go at "Find my gaps": when it ends, and what it comes to.
import { groupBy } from '../domain/group-by';
import { findGaps } from './find-gaps';
import { ROUND } from './mastery';
import { beliefsIn, type Scope } from './scope';
import type { Belief, PractiseQuestion } from './source';
import type { Judged, Reply, Tutor } from './tutor';

const SECURE_FROM = 2;

export interface Gap {
  belief: Belief;
  /** Shown by two answers or more. Otherwise it is only worth checking. */
  isShown: boolean;
  /** An answer of the student's that it gives. */
  example?: Reply;
}

export interface Summary {
  gaps: Gap[];
  /** `isSecure` takes two right answers or more, no other kind, and no gap. */
  topics: { topic: string; asked: number; right: number; isSecure: boolean }[];
  /** Beliefs that would have shown at least twice, and never did. */
  avoided: Belief[];
  answers: (Reply & { isRight: boolean; expected: string })[];
}

export type Turn = { next: PractiseQuestion } | { summary: Summary };

export function nextTurn(
  tutor: Tutor,
  scope: Scope,
  replies: Reply[],
  seed: number,
  isStopped = false,
): Turn {
  const history = replies.map((reply) => tutor.judge(reply));
  const { next, isFollowUp, held, possible } = findGaps(tutor, scope, history, seed);
  const length = isFollowUp ? ROUND.longest : ROUND.usual;
  if (next && !isStopped && replies.length < length) return { next };

  const gaps = [...held, ...possible].map((id): Gap => {
    const at = history.findIndex(({ observation }) =>
      observation?.matches.some((one) => one.id === id),
    );
    return { belief: tutor.belief(id), isShown: held.includes(id), example: replies[at] };
  });
  const beliefs = beliefsIn(scope, tutor.beliefs);
  const topics = [...groupBy(history, (one) => topicOf(one, beliefs, tutor))].map(
    ([topic, asked]) => {
      const right = asked.filter(isRightAlone).length;
      const hasGap = gaps.some(({ belief }) => belief.topic === topic);
      const isSecure = right >= SECURE_FROM && right === asked.length && !hasGap;
      return { topic, asked: asked.length, right, isSecure };
    },
  );
  const avoided = beliefs.filter(({ id }) => {
    const chances = history.filter(({ exposed }) => exposed.has(id));
    return chances.length >= SECURE_FROM && chances.every(isRightAlone);
  });
  const answers = history.map(({ question, answer, wasHelped, diagnosis }) => {
    const isRight = diagnosis.verdict === 'correct';
    return { question, answer, wasHelped, isRight, expected: diagnosis.expected ?? '' };
  });
  return { summary: { gaps, topics, avoided, answers } };
}

const isRightAlone = ({ observation }: Judged) => observation?.isRight === true;

/** The chosen topic that the question tests most. */
function topicOf({ exposed }: Judged, chosen: Belief[], tutor: Tutor): string {
  const inScope = chosen.filter(({ id }) => exposed.has(id));
  const tested = inScope.length > 0 ? inScope : [...exposed].map((id) => tutor.belief(id));
  const [most] = [...groupBy(tested, ({ topic }) => topic)].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  return most?.[0] ?? 'Other questions';
}
