// Beliefs that the rules point to, but do not prove, for an answer that none of them replays.
import type { Attempt, ReadingSettings } from '../domain/attempt';
import type { Finding } from '../domain/finding';
import { InputError } from '../domain/input-error';
import { sidesTaken } from '../maths/answers/dispute';
import { expectedOf } from '../maths/answers/for-task';
import type { Understood } from '../maths/answers/understood';
import type { NamedClaim } from '../maths/task/claim';
import { agreeingWith } from '../maths/answers/agreement';
import type { Solved } from '../maths/work/solved';
import { testClaim } from '../maths/work/test-claim';
import { Work } from '../maths/work/work';
import { MATHS_RULES } from '../misconceptions/maths/catalogue';
import { understand } from '../reading/understand';
import { asSuggestion, findingsBy } from '../replay/diagnose-by-rule';
import { findBeliefs } from '../replay/find-beliefs';
import { plainText } from '../retrieval/plain-text';

export function hintsFor(attempt: Attempt, settings: ReadingSettings = {}): Finding[] {
  try {
    const understood = understand(attempt, settings);
    const [solved] = understood.readings;
    const goal = solved?.task.goal;
    const isDispute = solved && goal?.kind === 'problem' && goal.method === 'who-is-right';
    return isDispute
      ? hintsFromClaims(solved, goal.input, attempt.answer)
      : hintsFromRivals(attempt, understood);
  } catch (error) {
    // Text that the maths engine refuses can still be ranked.
    if (error instanceof InputError) return [];
    throw error;
  }
}

/**
 * Students often take it that only one of two people can be right, so a belief that explains the
 * false claim that they agreed with is likely, though it does not explain the rest.
 */
function hintsFromClaims(solved: Solved, claims: NamedClaim[], answer: string): Finding[] {
  const taken = sidesTaken(claims, plainText(answer));
  const truths = claims.map(({ claim }) => testClaim(claim, new Work()));
  return claims.flatMap((accepted, index) => {
    if (!taken?.[index] || truths[index]) return [];
    const names = claims
      .filter((one, at) => one === accepted || truths[at])
      .map(({ name }) => name);
    const given = { line: agreeingWith(names) };
    const against = { solved, expected: expectedOf(solved) };
    const findings = findBeliefs({ verdict: 'incorrect', given, against }, MATHS_RULES);
    return findings.map((finding): Finding => ({ ...finding, evidence: 'suggested', steps: [] }));
  });
}

/** Where several calculations give the key, a belief that leads from any of them to the answer. */
function hintsFromRivals(attempt: Attempt, understood: Understood): Finding[] {
  const rivals = understood.recovered?.rivals ?? [];
  const findings = rivals.flatMap((solved) => findingsBy(solved, attempt, understood, MATHS_RULES));
  return findings
    .filter(({ id }, at) => findings.findIndex((other) => other.id === id) === at)
    .map(asSuggestion);
}
