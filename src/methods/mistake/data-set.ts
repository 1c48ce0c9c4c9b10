// A data set is a header and a log. Each entry has one place in the log, so a run that stops
// anywhere can go on with nothing lost or doubled.

import * as v from 'valibot';
import { SILENCES, SOURCES } from './cast';

export const ENGINES = ['rules', 'model', 'both'] as const;
export type Engine = (typeof ENGINES)[number];

/** The first three are the paper's. In `exact`, the engine runs the student's working. */
export const VARIANTS = ['cycle+correct', 'correct', 'no-cycle', 'exact'] as const;
export type Variant = (typeof VARIANTS)[number];

/** What the simulated student chose: the proposed answer, the right one, or another. */
export const OUTCOMES = ['cycle', 'correct', 'other'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const WEIGHTS: Record<Variant, Record<Outcome, number>> = {
  'cycle+correct': { cycle: 2, correct: 0, other: 1 },
  correct: { cycle: 1, correct: 0, other: 1 },
  'no-cycle': { cycle: 1, correct: 1, other: 1 },
  exact: { cycle: 1, correct: 0, other: 0 },
};

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const source = v.picklist(SOURCES);
const optionalText = v.optional(v.string());

export const headerSchema = v.object({
  kind: v.literal('data-set'),
  version: v.literal(1),
  name: v.string(),
  round: count,
  engine: v.picklist(ENGINES),
  variant: v.picklist(VARIANTS),
  seed: count,
  temperature: v.pipe(v.number(), v.minValue(0)),
  decimal: v.optional(v.picklist(['point', 'comma'])),
  /** The base model, and any tuned ones. */
  models: v.object({ base: optionalText, student: optionalText, inference: optionalText }),
  prompts: v.record(v.string(), v.unknown()),
  questions: v.array(
    v.object({ question: v.string(), correct: optionalText, topic: optionalText }),
  ),
});

const proposalSchema = v.object({
  kind: v.literal('proposal'),
  /** The question's place in the header. */
  index: count,
  wrong: v.array(v.string()),
  options: v.array(v.string()),
  /** Proposals that were left out, for equalling the right answer or each other. */
  repeats: count,
  by: source,
});

const recordSchema = v.pipe(
  v.object({
    kind: v.literal('record'),
    index: count,
    /** Which of the question's wrong answers this is. */
    slot: count,
    question: v.string(),
    topic: optionalText,
    correct: v.string(),
    options: v.array(v.string()),
    proposed: v.string(),
    inference: v.object({ reasoning: v.string(), belief: v.string(), by: source }),
    student: v.object({ reasoning: v.string(), answer: v.string(), by: source }),
    outcome: v.picklist(OUTCOMES),
    weight: v.pipe(count, v.maxValue(100)),
  }),
  v.check(
    ({ options, student }) => options.includes(student.answer),
    "the student's answer is not an option",
  ),
);

const droppedSchema = v.object({
  kind: v.literal('dropped'),
  index: count,
  slot: v.optional(count),
  role: v.picklist(['propose', 'infer', 'simulate']),
  reason: v.picklist([...SILENCES, 'no-key', 'too-long', 'failed-check']),
});

export const entrySchema = v.variant('kind', [proposalSchema, recordSchema, droppedSchema]);

export type Header = v.InferOutput<typeof headerSchema>;
export type Entry = v.InferOutput<typeof entrySchema>;
export type Proposal = v.InferOutput<typeof proposalSchema>;
export type CycleRecord = v.InferOutput<typeof recordSchema>;
export type Dropped = v.InferOutput<typeof droppedSchema>;

export interface DataSet {
  header: Header;
  entries: Entry[];
}

/** An entry's place in the log. Keys sort in the order of the run. */
export function keyOf({ index, slot }: { index: number; slot?: number }): string {
  return `${String(index).padStart(7, '0')}/${slot ?? ''}`;
}

export function recordsOf(entries: Entry[]): CycleRecord[] {
  return entries.filter((entry) => entry.kind === 'record');
}

export type Tally = ReturnType<typeof tally>;

export function tally({ header, entries }: DataSet) {
  const keys = new Set(entries.map(keyOf));
  const records = recordsOf(entries);
  const dropped = entries.filter((entry) => entry.kind === 'dropped');
  const proposals = entries.filter((entry) => entry.kind === 'proposal');
  const finished = proposals.filter(({ index, wrong }) =>
    wrong.every((_, slot) => keys.has(keyOf({ index, slot }))),
  );
  const ending = (wanted: Outcome) => records.filter(({ outcome }) => outcome === wanted).length;
  const abstained = dropped.filter(({ reason }) => reason === 'abstained').length;
  return {
    questions: header.questions.length,
    done: finished.length + dropped.filter(({ slot }) => slot === undefined).length,
    records: records.length,
    cycle: ending('cycle'),
    correct: ending('correct'),
    other: ending('other'),
    guesses: records.filter(({ student }) => student.by === 'guess').length,
    abstained,
    dropped: dropped.length - abstained,
    repeats: proposals.reduce((sum, { repeats }) => sum + repeats, 0),
  };
}
