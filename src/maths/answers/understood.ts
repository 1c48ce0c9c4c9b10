import type { ReadingSource } from '../../domain/diagnosis';
import { only } from '../../domain/only';
import type { Solved } from '../work/solved';
import type { Setting } from './kind';

/** All that an answer can be marked against: the question worked out, and its key. */
export interface Understood {
  /** One for each ordinary reading. Empty when the question is unread, or cannot be worked out. */
  readings: Solved[];
  /** What the readings rest on. */
  source: ReadingSource;
  /** Why there are none, in words that a person can act on. */
  reason: string;
  /** The right answer, as the teacher or student gave it. */
  key: string | null;
  setting: Setting;
  /** With no readings, what a search from the key found. It explains answers, and never marks them. */
  recovered?: Recovered;
}

export interface Recovered {
  /** Set when one calculation stands out. */
  solved?: Solved;
  /** Whether it stands out so far that what it leads to is a replay, and not just a suggestion. */
  isSure: boolean;
  /** Otherwise, those that a person could choose between. */
  rivals: Solved[];
}

/** The one task that the question is known to be, if there is one. */
export function soleTask({ readings, recovered }: Understood): Solved | undefined {
  return recovered?.isSure ? recovered.solved : only(readings);
}
