// Beliefs that the rules point to, but do not prove, for an answer that none of them replays.
import type { Attempt, ReadingSettings } from '../domain/attempt';
import type { Finding } from '../domain/finding';
import { InputError } from '../domain/input-error';
import { sidesTaken } from '../maths/answers/dispute';
import { expectedOf } from '../maths/answers/for-task';
import type { NamedClaim } from '../maths/task/claim';
import { agreeingWith } from '../maths/work/judge-claims';
import type { Solved } from '../maths/work/solved';
import { testClaim } from '../maths/work/test-claim';
import { Work } from '../maths/work/work';
import { MATHS_RULES } from '../misconceptions/maths/catalogue';
import { calculationsGivingKey } from '../reading/search-from-key';
import { understand, understandTask } from '../reading/understand';
import { diagnoseByRule } from '../replay/diagnose-by-rule';
import { findBeliefs } from '../replay/find-beliefs';
import { plainText } from '../retrieval/plain-text';

const MOST_METHODS = 6;

export function hintsFor(attempt: Attempt, settings: ReadingSettings = {}): Finding[] {
  try {
    const [solved] = understand(attempt, settings).readings;
    const goal = solved?.task.goal;
    const isDispute = solved && goal?.kind === 'problem' && goal.method === 'who-is-right';
    return isDispute
      ? hintsFromClaims(solved, goal.input, attempt.answer)
      : hintsFromNumbers(attempt, settings);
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

/** A search from the key finds coincidences easily, so what it leads to is only a suggestion. */
export function hintsFromNumbers(attempt: Attempt, settings: ReadingSettings = {}): Finding[] {
  const hints = new Map<string, Finding>();
  for (const task of calculationsGivingKey(attempt).slice(0, MOST_METHODS)) {
    const understood = understandTask(task, attempt, settings);
    for (const finding of diagnoseByRule(attempt, understood, MATHS_RULES, settings).findings) {
      const { id, combinedWith, steps } = finding;
      if (combinedWith || hints.has(id)) continue;
      const calculation = steps.find(({ mistake }) => mistake)?.maths;
      const feedback = `Your answer is what ${calculation} gives. ${finding.feedback}`;
      hints.set(id, { ...finding, evidence: 'suggested', steps: [], feedback });
    }
  }
  return [...hints.values()];
}
