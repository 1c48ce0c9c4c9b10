// Which of the ranked beliefs are worth showing. Most are not: being first in a ranking is no
// evidence, and a guess that does not fit is worse than none.
import type { Finding } from '../domain/finding';
import { plainText } from '../retrieval/plain-text';
import type { Query } from '../retrieval/query';
import type { Ranked, Ranker } from '../retrieval/ranker';
import { stems } from '../retrieval/terms';
import { leadOf } from './to-query';

const MOST_SUGGESTIONS = 3;
const CANDIDATES = 5;
/** Answers such as "Both Jo and Al" and "Only step 1" say nothing that a belief could share. */
const EMPTY_ANSWER = /\b(?:only|both|neither|none|true|false|always|sometimes|never|yes|no|not)\b/i;

/**
 * A school's own label for this answer, then what the rules hint at, and last a belief that is
 * about the very word that the student gave.
 */
export async function suggest(
  query: Query,
  { hinted, isWorkedOut }: { hinted: Finding[]; isWorkedOut: boolean },
  ranker: Ranker,
  signal?: AbortSignal,
): Promise<Finding[]> {
  const ranked = await ranker.rank({ ...query, hinted: hinted.map(leadOf) }, CANDIDATES, signal);
  const labelled = ranked.filter(({ isLabelled }) => isLabelled);
  // Where the engine has the task, each belief that could act on it has been tried.
  const [best] = isWorkedOut || hinted.length + labelled.length > 0 ? [] : ranked;
  const named = best && confusesWords(best, query) ? [best] : [];
  return [...labelled.map(asFinding), ...hinted, ...named.map(asFinding)].slice(
    0,
    MOST_SUGGESTIONS,
  );
}

function asFinding({ record: { id, belief, feedback } }: Ranked): Finding {
  return { id, belief, evidence: 'suggested', steps: [], feedback };
}

/** Whether the belief, with its feedback, speaks of both a word that only the answer has, and one that only the key has. */
function confusesWords({ record }: Ranked, { answer, correct = '' }: Query): boolean {
  const belief = `${record.belief} ${record.feedback ?? ''}`;
  const [given, right, said] = [answer, correct, belief].map((text) => new Set(termsIn(text)));
  if (!given || !right || !said || EMPTY_ANSWER.test(answer)) return false;
  const hasOwn = (own: Set<string>, other: Set<string>) =>
    [...own].some((term) => !other.has(term) && said.has(term));
  return hasOwn(given, right) && hasOwn(right, given);
}

function termsIn(text: string): string[] {
  return stems(plainText(text)).filter((stem) => /^[a-z]{3}/.test(stem));
}
