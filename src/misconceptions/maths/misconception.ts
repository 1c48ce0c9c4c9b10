import type { PictureKind } from '../../domain/picture';
import type { Random } from '../../domain/random';
import type { Move, Stage } from '../../maths/moves/move';
import type { Line } from '../../maths/notation/tree';
import type { Task } from '../../maths/task/task';

/** Null or false where the belief does not apply. Several results where students vary. */
export type Outcome<Out extends Line> = Result<Out> | Result<Out>[] | null | false | undefined;

/** A stage brings a note of its own, in place of the record's `step`. */
type Result<Out extends Line> = Out | Stage<Out> | Ending;

export interface Ending {
  maths: Line;
  ends: true;
}

/** An answer that cannot be worked on, such as `2/0`, or one that is left as it is written. */
export function ending(maths: Line): Ending {
  return { maths, ends: true };
}

/** What a student does in place of one move. */
export interface Rule {
  /** The move's id. */
  move: string;
  apply(input: unknown): Outcome<Line>;
}

export function on<In, Out extends Line>(
  move: Move<In, Out>,
  apply: (input: In) => Outcome<NoInfer<Out>>,
): Rule {
  return { move: move.id, apply };
}

/** A question that Whywrong wrote. It carries its task, so its English is never read back. */
export interface Posed {
  question: string;
  task: Task;
}

/** Draws a question. It need not show the belief every time, as draws that do not are discarded. */
export type Ask = (random: Random) => Posed;

export interface Misconception {
  /** Permanent: stored results and other programs refer to it. */
  id: string;
  /** One sentence that states only the belief. */
  belief: string;
  /** What a teacher sees, in a mark scheme's words. Other catalogues are matched on this. */
  symptom: string;
  /** The note beside the step that goes wrong, in the student's voice. */
  step: string;
  /** For the student: what is true instead, and why. */
  feedback: string;
  /** For the teacher: how to shift this belief in class. */
  teacherNote: string;
  /** The kind of picture that shows its wrong answer beside the right one. */
  picture?: PictureKind;
  rules: Rule[];
  ask: Ask;
  /** Questions, each with the answer that this belief gives. They are its tests. */
  examples: [question: string, answer: string][];
  /** Questions that look alike, on which it does no harm. They are its tests too. */
  nearMisses: string[];
  /**
   * Ranks rivals; a judgement, not a measurement. A `rare` one is never tried as half of a pair,
   * since pairs of unlikely beliefs mostly fit by coincidence.
   */
  frequency?: 'common' | 'rare';
  /** Set when the belief gives the right value in the wrong form. */
  formOnly?: true;
  sameAs?: Record<string, string>;
  limits?: string;
}

export interface CatalogueRecord extends Misconception {
  topic: string;
}

/** A belief that no rule can act out, as it is about a picture or a word. Only retrieval finds it. */
export type BeliefWithoutRule = Pick<
  Misconception,
  'id' | 'belief' | 'feedback' | 'teacherNote' | 'sameAs'
>;

/** By topic. */
export type BeliefsWithoutRules = Record<string, BeliefWithoutRule[]>;
