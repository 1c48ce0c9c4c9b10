export type BeliefStatus = 'open' | 'confirmed' | 'cleared';

export interface Suspicion {
  id: string;
  belief: string;
  /** The chance that the student holds this belief, given every answer so far. */
  probability: number;
  status: BeliefStatus;
}

/** Follow-up questions that test the beliefs behind one wrong answer. Plain data. */
export interface Inquiry {
  /** Likeliest first. */
  suspicions: Suspicion[];
  /** `confirmed` once one belief is, and `cleared` once all are. */
  status: BeliefStatus;
  /** Every question so far, so that none is set twice. */
  asked: string[];
  /** The question to try next, or null when a right answer has cleared the student or no fresh one is left. */
  next: string | null;
  /** What `next` asks, as a task record. Its answer is marked by this, and not by its wording. */
  nextTask: { version: number; goal: object } | null;
}
