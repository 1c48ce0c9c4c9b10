export type Subject = 'maths' | 'python';

/** What every misconception says about itself, with or without a rule. */
export interface CatalogueEntry {
  /** Permanent. */
  id: string;
  subject: Subject;
  topic: string;
  /** One sentence that states only the belief. */
  belief: string;
  /** What a teacher sees a student with this belief do. */
  symptom?: string;
  /** For the student: what is true instead, and why. */
  feedback: string;
  /** For the teacher: how to shift this belief in class. */
  teacherNote?: string;
  executable: boolean;
  /** The same belief in public catalogues, such as `{ mae: 'MaE06' }`. */
  sameAs: Record<string, string | number>;
  /** Questions, each with the answer that this belief gives. */
  examples: { question: string; answer: string }[];
  /** Questions that look alike, on which this belief does no harm. */
  nearMisses: string[];
  /** Where the rule stops short of the belief. */
  limits?: string;
  /** A judgement, not a measurement. */
  frequency?: 'common' | 'rare';
  /** Set on one that is not built in: a teacher wrote it, or it is in the school's own list. */
  source?: 'own' | 'school';
  /** What a teacher here has added to a built-in one. */
  ownNote?: string;
}
