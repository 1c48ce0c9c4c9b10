import { seededRandom } from '../domain/random';
import { checkWorking } from '../explain/working';
import { correctWorking } from './correct-working';
import type { Failure } from './failure';

/** How the lines of correct solutions are judged. Every one should be sound. */
export function measureFalseAlarms(solutions: number, seed: number) {
  const random = seededRandom(seed);
  const counts = { sound: 0, unhelpful: 0, incorrect: 0, unreadable: 0, blank: 0 };
  const failures: Failure[] = [];
  for (let count = 0; count < solutions; count++) {
    const lines = correctWorking(random);
    for (const [index, { verdict, message = '' }] of checkWorking({ lines }).steps.entries()) {
      counts[verdict]++;
      const [question = '', answer = ''] = lines.slice(index);
      if (verdict !== 'sound') failures.push({ kind: verdict, question, answer, detail: message });
    }
  }
  const lines = Object.values(counts).reduce((sum, count) => sum + count);
  return { solutions, lines, ...counts, failures };
}
