/** One step of working, as a tutoring system or a teacher records it. Nothing in it need parse. */
export interface LoggedStep {
  before: string;
  after: string;
  /** A tutor's name for the move, such as `ADD_SIDE`, or the student's own note. */
  action?: string;
  /** What the student typed for that move. */
  input?: string;
}

export interface LabelledStep extends LoggedStep {
  label: string;
}
