import type { Attempt } from '../../../../domain/attempt';
import type { Diagnosis } from '../../../../domain/diagnosis';

/** An attempt with its diagnosis. */
export class Marked {
  readonly attempt: Attempt;
  readonly diagnosis: Diagnosis;
  /** Whether the student has asked to see the right answer. */
  revealed = $state(false);

  constructor(attempt: Attempt, diagnosis: Diagnosis) {
    this.attempt = attempt;
    this.diagnosis = diagnosis;
  }

  toggleRevealed(): void {
    this.revealed = !this.revealed;
  }
}

/** What to say beside the box when the answer in it cannot be marked at all. */
export function whyNotMarked({ verdict, message }: Diagnosis): string | undefined {
  if (verdict === 'blank') return 'Type your answer first, or choose “I’m stuck”.';
  if (verdict === 'unreadable') return message ?? 'I cannot read that as maths yet.';
  return undefined;
}
