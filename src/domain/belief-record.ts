import type { Attempt } from './attempt';

/** The least that retrieval needs to know about a misconception. It need not have a rule. */
export interface BeliefRecord {
  id: string;
  belief: string;
  topic?: string;
  feedback?: string;
}

/** A wrong answer whose cause is known. */
export interface LabelledAnswer extends Attempt {
  /** A record's id, or its belief word for word. */
  misconception: string;
}
