import type { Diagnosis } from './diagnosis';

export type RankerKind = 'lexical' | 'embedding';

/** The id of a finding whose sentence a model wrote, and that matches no record. */
export const NEW_BELIEF = 'new';

/** The calculation or equation that a language model takes a question to ask for. */
export interface ModelReading {
  method: string;
  /** What the engine makes of it. */
  expected: string;
  /** Whether it gives the key. If not, it marks nothing until a person confirms it. */
  isConfirmed: boolean;
}

export interface ModelReport {
  id: string;
  /** Whether the model's working, run by the engine, led back to the student's answer. */
  cycle: 'passed' | 'failed' | 'not-run';
  /** Set when the model was not asked for a belief, because no scorecard has cleared it for that. */
  isUnproven?: true;
  /** How many replies were dropped. */
  malformed: number;
  /** Why the model stopped, if it did. Fit to show to the user. */
  failure?: string;
}

/** A diagnosis, with what retrieval and a language model added where no rule explains the answer. */
export interface Explanation extends Diagnosis {
  ranker?: RankerKind;
  model?: ModelReport;
  /** A model's reading that nothing has confirmed. To use it, ask again with it as the `method`. */
  proposedMethod?: string;
  /** A model's own attempt at a question that has no key. It never decides the verdict. */
  uncheckedWorking?: { reasoning: string; answer: string };
}
