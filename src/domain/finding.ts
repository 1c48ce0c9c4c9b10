/** How a finding was reached, strongest first. */
export type Evidence = 'replayed' | 'observed' | 'model-checked' | 'suggested';

/** One line of working. */
export interface Step {
  /** The whole line after this step, in typed notation. */
  maths: string;
  /** What was done, as a short sentence. */
  note: string;
  /** Set on the step where a misconception acts. */
  mistake?: true;
}

export interface Finding {
  id: string;
  belief: string;
  evidence: Evidence;
  /** The student's path, starting with the question. Empty where nothing was replayed. */
  steps: Step[];
  /** What to tell the student. */
  feedback?: string;
  /** A second belief, when only the two together give the answer. */
  combinedWith?: { id: string; belief: string };
}
