// Ranking and simulation for the library, whose callers have no model or ranker to hand in.
import type { Attempt, ReadingSettings } from '../domain/attempt';
import type { BeliefRecord, LabelledAnswer } from '../domain/belief-record';
import { InputError } from '../domain/input-error';
import { openRanker, rank, type Ranker } from './ranking';
import { simulateByRule, type Simulation, type SimulationRequest } from './simulate-by-rule';

export interface Ranking {
  /** How many labelled answers it learned from. The others have labels that are in no record. */
  readonly learnedFrom: number;
  /** The ids of the 25 records that best explain a wrong answer, best first. */
  rank(attempt: Attempt): Promise<{ ranked: string[]; ranker: 'lexical' | 'embedding' }>;
}

let builtIn: Promise<Ranker> | undefined;

/** Prepares a catalogue for ranking by wording, and learns from any labelled answers. Reuse the result. */
export async function openRanking(
  options: {
    /** The built-in maths catalogue, unless given. */
    records?: readonly BeliefRecord[];
    labelled?: readonly LabelledAnswer[];
    settings?: ReadingSettings;
  } = {},
): Promise<Ranking> {
  const { records, labelled, settings } = options;
  const ranker = await openRanker({ records, labelled, settings });
  return {
    learnedFrom: ranker.learnedFrom,
    async rank(attempt) {
      checkTexts(attempt, ['question', 'answer']);
      return rank(attempt, { ranker, settings });
    },
  };
}

/**
 * What a student with a belief answers.
 * @throws InputError when the belief is empty or an unknown id, or when any input is past a limit.
 */
export async function simulate(
  request: SimulationRequest,
  options: { settings?: ReadingSettings; seed?: number; signal?: AbortSignal } = {},
): Promise<Simulation> {
  checkTexts(request, ['question', 'misconception']);
  return simulateByRule(request, { ...options, ranker: await (builtIn ??= openRanker()) });
}

/** Callers in plain JavaScript have no compiler to tell them. */
function checkTexts<Input>(input: Input, fields: (keyof Input & string)[]): void {
  const wrong = fields.find((field) => typeof input?.[field] !== 'string');
  if (wrong) throw new InputError(`The ${wrong} must be text.`);
}
