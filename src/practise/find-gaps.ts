// Chooses each question for what it will reveal. The evidence is weighed as in a class of one.
import { chanceIfUnmatched, weighEvidence, type Holding } from '../classroom/weigh-evidence';
import { groupBy } from '../domain/group-by';
import { seededRandom } from '../domain/random';
import { beliefsIn, suitsYear, type Scope } from './scope';
import { wholeText, type Belief, type PractiseQuestion } from './source';
import type { Judged, Tutor } from './tutor';

/** Each question that is weighed is replayed with every belief, so this bounds the wait. */
const STOCK = { questions: 240, mostForABelief: 12 };
const DRAWS_FOR_A_SUSPECT = 12;
/** A suspect is asked about while it is this likely, until it has had this many chances to show. */
const FOLLOW_UP = { from: 0.25, chances: 4 };
/** A belief less likely than this is not worth a question: it has been passed about twice. */
const WORTH_ASKING = 0.004;
/** "I don't know" proves nothing, but another question like it would be no use, and unkind. */
const AFTER_NO_ANSWER = 0.15;
/** With several topics, each question on one makes the others more worth asking about. */
const AFTER_SAME_TOPIC = 0.5;
/** Beside settling a suspect, what the same question says about other beliefs. */
const EXPLORING = 0.3;

export interface Gaps {
  /** Null when there is no more to learn. */
  next: PractiseQuestion | null;
  /** Whether `next` tests a belief that an answer has already matched. */
  isFollowUp: boolean;
  /** Shown by two answers or more, with no other belief fitting them as well. */
  held: string[];
  /** Likelier than not, but short of that. */
  possible: string[];
}

export function findGaps(
  tutor: Tutor,
  scope: Scope,
  history: readonly Judged[],
  seed: number,
): Gaps {
  const holdings = holdingsIn(history);
  const held = holdings.filter(isSettled).map(({ id }) => id);
  const possible = holdings
    .filter((one) => one.strength !== 'slip' && !isSettled(one))
    .map(({ id }) => id);

  const beliefs = beliefsIn(scope, tutor.beliefs);
  const chances = openChances(beliefs, history, holdings);
  const asked = new Set(history.map(({ question }) => wholeText(question)));
  const isFresh = (question: PractiseQuestion) => !asked.has(wholeText(question));

  /** A question is credited only for its own topic, or the longest calculations would always win. */
  function newsIn({ question, topic }: Stocked): number {
    const exposed = [...tutor.wrongAnswers(question).keys()];
    const own = exposed.filter((id) => tutor.belief(id).topic === topic);
    // A belief that is known to be held would give its own answer, and hide any other.
    const isMasked = exposed.some((id) => held.includes(id));
    const news = own.reduce((total, id) => total + (chances.get(id) ?? 0), 0);
    return isMasked ? news / 4 : news;
  }

  for (const suspect of holdings.filter(needsFollowUp)) {
    const ids = [suspect.id, ...suspect.rivals];
    const candidates = ids
      .flatMap((id) => stockOf(tutor, tutor.belief(id), DRAWS_FOR_A_SUSPECT, seed))
      .filter(({ question }) => isFresh(question));
    const suitable = candidates.filter(({ question }) => suitsYear(question, scope.year));
    const next = best(suitable.length > 0 ? suitable : candidates, (one) => {
      return separation(tutor.wrongAnswers(one.question), ids) + EXPLORING * newsIn(one);
    });
    if (next) return { next, isFollowUp: true, held, possible };
  }

  const stock = stockFor(tutor, beliefs, seed);
  const suitable = stock.filter(({ question }) => suitsYear(question, scope.year));
  const topicOf = new Map(stock.map(({ question, topic }) => [wholeText(question), topic]));
  const timesAsked = (topic: string) =>
    [...asked].filter((text) => topicOf.get(text) === topic).length;
  const next = best(
    (suitable.length > 0 ? suitable : stock).filter(({ question }) => isFresh(question)),
    (one) => newsIn(one) * AFTER_SAME_TOPIC ** timesAsked(one.topic),
  );
  return { next, isFollowUp: false, held, possible };
}

export function holdingsIn(history: readonly Judged[]): Holding[] {
  // The same question twice is one piece of evidence, and the later answer stands.
  const latest = new Map(
    history.filter((one) => one.observation).map((one) => [wholeText(one.question), one]),
  );
  const observations = [...latest.values()].flatMap(({ observation }) => observation ?? []);
  return weighEvidence([observations], true)[0] ?? [];
}

export function isSettled({ strength, rivals }: Holding): boolean {
  return strength === 'pattern' && rivals.length === 0;
}

function needsFollowUp(holding: Holding): boolean {
  const { probability, matches, chances } = holding;
  if (isSettled(holding) || chances >= FOLLOW_UP.chances) return false;
  return probability >= FOLLOW_UP.from || matches === chances;
}

/** The chance of each belief that no answer has matched, where it is still worth a question. */
function openChances(beliefs: Belief[], history: readonly Judged[], holdings: Holding[]) {
  const observations = history.flatMap(({ observation }) => observation ?? []);
  const suspected = new Set(holdings.flatMap(({ id, rivals }) => [id, ...rivals]));
  const chances = new Map<string, number>();
  for (const { id } of beliefs) {
    const unanswered = history.filter(
      ({ observation, exposed }) => !observation && exposed.has(id),
    );
    const chance = chanceIfUnmatched(id, observations) * AFTER_NO_ANSWER ** unanswered.length;
    if (chance >= WORTH_ASKING && !suspected.has(id)) chances.set(id, chance);
  }
  return chances;
}

/** Highest when each suspect would give a wrong answer that no other belief gives. */
function separation(answers: ReadonlyMap<string, string>, suspects: string[]): number {
  const byAnswer = groupBy([...answers], ([, answer]) => answer);
  const scores = suspects.map((id) => {
    const sharing = byAnswer.get(answers.get(id) ?? '')?.map(([other]) => other);
    if (!sharing) return 0;
    const rivals = sharing.filter((other) => suspects.includes(other)).length;
    return 1 / rivals ** 2 + 0.25 / sharing.length;
  });
  return scores.reduce((total, score) => total + score, 0);
}

interface Stocked {
  question: PractiseQuestion;
  topic: string;
}

function stockOf(tutor: Tutor, { id, topic }: Belief, count: number, seed: number): Stocked[] {
  return tutor.stock(id, count, seed).map((question) => ({ question, topic }));
}

/** Where there are more beliefs than room, the common ones are drawn for first. */
function stockFor(tutor: Tutor, beliefs: Belief[], seed: number): Stocked[] {
  const rank = ({ frequency }: Belief) => ['common', undefined, 'rare'].indexOf(frequency);
  const chosen = seededRandom(seed)
    .shuffle(beliefs)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, STOCK.questions);
  const count = Math.min(Math.floor(STOCK.questions / chosen.length), STOCK.mostForABelief);
  return chosen.flatMap((belief) => stockOf(tutor, belief, count, seed));
}

function best(candidates: Stocked[], scoreOf: (one: Stocked) => number): PractiseQuestion | null {
  let found = { question: null as PractiseQuestion | null, score: 0 };
  for (const one of candidates) {
    const score = scoreOf(one);
    if (score > found.score) found = { question: one.question, score };
  }
  return found.question;
}
