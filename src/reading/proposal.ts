import type { Line } from '../maths/notation/tree';
import type { Task } from '../maths/task/task';
import type { Quantity } from '../maths/value/quantity';
import type { Vocabulary } from './vocabulary';
import type { Wording } from './wording';

/** What a reader makes of a question. It stands only if the check finds nothing left over. */
export interface Proposal {
  task: Task;
  /** The numbers, maths and phrases that went into the task. Each accounts for itself once. */
  used: (string | Line | Quantity | undefined)[];
  /** Words that this reading understands, beyond those of its topic. */
  knows?: string;
  usesTable?: boolean;
}

/** Reads some kinds of question in words. It never has to ask what else a question might mean. */
export interface Topic {
  /** A quick test, since every topic is tried on every question in words. */
  mentions: RegExp;
  /** The words that all of its readings understand. */
  knows: Vocabulary;
  /** Readers of stories overlap, so one's reading stands only if no other's differs. */
  isStory?: boolean;
  /** Null, or an `Unworkable`, where it finds no task. */
  read(wording: Wording): Proposal | null;
}
