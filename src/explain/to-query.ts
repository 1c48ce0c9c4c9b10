import type { Attempt, ReadingSettings } from '../domain/attempt';
import type { Diagnosis } from '../domain/diagnosis';
import type { Finding } from '../domain/finding';
import { InputError } from '../domain/input-error';
import { recordById } from '../misconceptions/maths/catalogue';
import type { Lead, Query } from '../retrieval/query';
import { diagnose } from './diagnose';
import { hintsFor } from './hints';

/** A wrong answer, with all that the rules can say of it, for retrieval to go on. */
export function toQuery(attempt: Attempt, settings?: ReadingSettings): Query {
  const diagnosis = diagnoseIfPossible(attempt, settings);
  const keyed = { ...attempt, correct: attempt.correct || (diagnosis?.expected ?? undefined) };
  const replayed = diagnosis?.findings ?? [];
  const hinted = replayed.length > 0 ? [] : hintsFor(keyed, settings);
  // Two beliefs together fit by coincidence far more often than one does.
  const isWeak = replayed.some(
    ({ combinedWith, evidence }) => combinedWith || evidence === 'suggested',
  );
  return {
    ...keyed,
    replayed: isWeak ? [] : replayed.map(leadOf),
    hinted: (isWeak ? replayed : hinted).map(leadOf),
  };
}

export function leadOf({ id, steps }: Pick<Finding, 'id' | 'steps'>): Lead {
  const { belief, symptom, step } = recordById(id);
  return { id, belief, symptom, slip: steps.find(({ mistake }) => mistake)?.note ?? step };
}

// Text that the maths engine refuses can still be ranked.
export function diagnoseIfPossible(attempt: Attempt, settings?: ReadingSettings): Diagnosis | null {
  try {
    return diagnose(attempt, settings);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
