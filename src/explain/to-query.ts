import type { Attempt, ReadingSettings } from '../domain/attempt';
import type { Diagnosis } from '../domain/diagnosis';
import type { Finding } from '../domain/finding';
import { InputError } from '../domain/input-error';
import { disputeIn, sidesTaken, verdictOn } from '../maths/topics/who-is-right';
import { recordById } from '../misconceptions/maths/catalogue';
import { hintsFromNumbers, type Hint } from '../replay/word-problems';
import { plainText } from '../retrieval/plain-text';
import type { Lead, Query } from '../retrieval/query';
import { diagnose } from './diagnose';

/** A wrong answer, with all that the rules can say of it, for retrieval to go on. */
export function toQuery(attempt: Attempt, settings?: ReadingSettings): Query {
  const diagnosis = diagnoseIfPossible(attempt, settings);
  const keyed = { ...attempt, correct: attempt.correct || (diagnosis?.expected ?? undefined) };
  const replayed = diagnosis?.findings ?? [];
  const hinted = replayed.length > 0 ? [] : hintsFor(keyed, settings);
  // Two beliefs together fit by coincidence far more often than one does.
  const isPair = replayed.some(({ combinedWith }) => combinedWith);
  return {
    ...keyed,
    replayed: isPair ? [] : replayed.map(leadOf),
    hinted: (isPair ? replayed : hinted).map(leadOf),
  };
}

export function leadOf({ id, steps }: Pick<Finding, 'id' | 'steps'>): Lead {
  const { belief, symptom, step } = recordById(id);
  return { id, belief, symptom, slip: steps.find(({ mistake }) => mistake)?.note ?? step };
}

/** Beliefs that the rules point to, but do not prove, for an answer that none of them replays. */
export function hintsFor(attempt: Attempt, settings?: ReadingSettings): Finding[] {
  const dispute = disputeIn(plainText(attempt.question));
  if (!dispute) return hintsFromNumbers(attempt).map(asSuggestion);

  // Students often take it that only one of two people can be right, so a belief that explains
  // the false claim that they agreed with is likely, though it does not explain the rest.
  const [truths, taken] = [attempt.correct ?? '', attempt.answer].map((text) =>
    sidesTaken(dispute, plainText(text)),
  );
  const falseClaims = dispute.claims.flatMap((_, index) =>
    truths && taken?.[index] && !truths[index] ? [index] : [],
  );
  return falseClaims.flatMap((accepted) => {
    const answer = verdictOn(
      dispute,
      [0, 1].map((index) => index === accepted || truths?.[index] === true),
    ).meaning;
    const findings = diagnoseIfPossible({ ...attempt, answer }, settings)?.findings ?? [];
    return findings.map((finding): Finding => ({ ...finding, evidence: 'suggested', steps: [] }));
  });
}

function asSuggestion({ id, calculation }: Hint): Finding {
  const { belief, feedback } = recordById(id);
  return {
    id,
    belief,
    evidence: 'suggested',
    steps: [],
    feedback: `Your answer is what ${calculation} gives. ${feedback}`,
  };
}

// Text that the maths engine refuses can still be ranked.
function diagnoseIfPossible(attempt: Attempt, settings?: ReadingSettings): Diagnosis | null {
  try {
    return diagnose(attempt, settings);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
