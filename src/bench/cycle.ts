import type { Attempt } from '../domain/attempt';
import { seededRandom, type Random } from '../domain/random';
import { labelledAnswersOf, type EediQuestion } from '../formats/eedi-csv';
import { checkCycle } from '../methods/mistake/cycle-check';
import { inferBelief } from '../methods/mistake/roles';
import type { OnProgress } from '../ports/job';
import type { LanguageModel } from '../ports/language-model';
import { plainText } from '../retrieval/plain-text';

const LARGEST_SLIP = 30;

/**
 * How often the cycle check passes for real wrong answers, and for random ones that no belief
 * explains. The check is worth only as much as the gap between the two.
 */
export async function measureCycleCheck(
  questions: EediQuestion[],
  model: LanguageModel,
  seed: number,
  onProgress?: OnProgress,
) {
  const attempts = questions.flatMap(labelledAnswersOf);
  const random = seededRandom(seed);
  const real = emptyTally();
  const arbitrary = emptyTally();

  async function outcomeOf(attempt: Attempt) {
    const inference = await inferBelief(model, attempt, { seed });
    return inference ? checkCycle(model, attempt, inference.belief, { seed }) : 'malformed';
  }

  for (const [index, attempt] of attempts.entries()) {
    const answer = randomAnswer(attempt, attempts, random);
    const options = attempt.options?.map((text) => (text === attempt.answer ? answer : text));
    const [first, second] = await Promise.all([
      outcomeOf(attempt),
      outcomeOf({ ...attempt, answer, options }),
    ]);
    real[first] += 1;
    arbitrary[second] += 1;
    onProgress?.({ done: index + 1, total: attempts.length });
  }
  return { answers: attempts.length, real, random: arbitrary };
}

function emptyTally() {
  return {
    'same-answer': 0,
    'right-answer': 0,
    'other-answer': 0,
    'states-answer': 0,
    malformed: 0,
  };
}

/** The key with its last number moved, or, where it has none, an answer to some other question. */
function randomAnswer(attempt: Attempt, all: Attempt[], random: Random): string {
  const key = plainText(attempt.correct ?? '');
  const taken = new Set(attempt.options?.map(plainText));
  const moved = Array.from({ length: LARGEST_SLIP }, (_, slip) =>
    key.replace(
      /(?<![\d^])\d+(?!.*(?<![\d^])\d)/,
      (digits) => `${BigInt(digits) + BigInt(slip + 1)}`,
    ),
  );
  const borrowed = all.map(({ answer }) => plainText(answer));
  const pools = [moved, borrowed].map((pool) => pool.filter((answer) => !taken.has(answer)));
  return random.pick(pools.find((pool) => pool.length > 0) ?? [String(random.int(100, 999))]);
}
