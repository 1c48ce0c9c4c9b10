import type { ReadingSource } from '../../domain/diagnosis';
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
}
