import type { Verdict } from '../../domain/diagnosis';
import type { Finding } from '../../domain/finding';
import type { CodeFinding, ProgramReport } from '../../domain/mining';

/** A belief that would lead to an answer. */
export interface Match {
  id: string;
  /** The chance that a pupil without the belief gives this very answer. */
  coincidence: number;
}

/** What is known about one answer to one question, whoever gave it. */
export interface Marking {
  verdict: Verdict;
  findings: (Finding | CodeFinding)[];
  /** Likeliest first. */
  matches: Match[];
  message?: string;
  /** How a program ran, and why it fails. */
  program?: ProgramReport;
  /** Why it was only read, if Python could not be started. */
  notRun?: string;
  /** Whether a teacher has named the repair that mends it. */
  isRepairNamed?: boolean;
}
