// What the library and the command line say of a class.
import type { Verdict } from '../domain/diagnosis';
import type { Finding } from '../domain/finding';
import type { Cause, CodeFinding, ProgramRepair } from '../domain/mining';

export interface ClassAnswer {
  student: string;
  question: string;
  answer: string;
  verdict: Verdict;
  findings: (Finding | CodeFinding)[];
  message?: string;
  /** For a program that fails. */
  cause?: Cause;
  repair?: ProgramRepair;
  /** The value is right, but the platform marked it wrong. */
  markedDown?: true;
}

export interface ClassMisconception {
  id: string;
  belief: string;
  students: string[];
  /** Those of them who showed it too often for a slip. */
  pattern: string[];
  /** The belief that these answers cannot tell it from. */
  rivalOf?: string;
}

/** A repair that mends several programs, and that no record names. */
export interface ClassRepair {
  pattern: string;
  students: string[];
  programs: number;
}
