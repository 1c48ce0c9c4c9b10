import type { Diagnosis } from './diagnosis';

export type RankerKind = 'lexical' | 'embedding';

/** The id of a finding whose sentence a model wrote, and that matches no record. */
export const NEW_BELIEF = 'new';

export interface ModelReport {
  id: string;
  /** Whether acting on the model's belief led back to the student's answer. */
  cycle: 'passed' | 'failed' | 'not-run';
  /** How many replies were dropped. */
  malformed: number;
  /** Why the model stopped, if it did. Fit to show to the user. */
  failure?: string;
}

/** A diagnosis, with what retrieval and a language model added where no rule explains the answer. */
export interface Explanation extends Diagnosis {
  ranker?: RankerKind;
  model?: ModelReport;
  /** A model's own attempt at a question that has no key. It never decides the verdict. */
  uncheckedWorking?: { reasoning: string; answer: string };
}
