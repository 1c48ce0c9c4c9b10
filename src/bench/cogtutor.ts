import { sha256 } from 'hash-wasm';
import type { LabelledStep, LoggedStep } from '../domain/logged-step';
import { seededRandom } from '../domain/random';
import { withoutAction } from '../methods/algebra-errors/train-classifier';

export interface CogTutorRow extends LabelledStep {
  /** Whether the row was open to reading while the rules were written. */
  wasRead: boolean;
}

/** What the classifier is shown. */
export const VIEWS = {
  system: { title: 'Whole system', textOnly: false, hasAction: true },
  systemNoAction: { title: 'Whole system, no action', textOnly: false, hasAction: false },
  textOnly: { title: 'Text and action', textOnly: true, hasAction: true },
  textNoAction: { title: 'Text, no action', textOnly: true, hasAction: false },
};

export type View = keyof typeof VIEWS;
export type Predict = (steps: LoggedStep[], view: { textOnly: boolean }) => Promise<string[]>;
export type Scored = CogTutorRow & { predicted: Record<View, string> };

export interface Tally {
  right: number;
  of: number;
}

const FOLDS = 5;
const READ_BELOW = 70;

async function mayBeRead({ before }: LoggedStep): Promise<boolean> {
  return parseInt((await sha256(before)).slice(0, 8), 16) % 100 < READ_BELOW;
}

/** Splits on a hash of the starting equation, as Eedi is split on a question's id. */
export async function markReadRows(steps: LabelledStep[]): Promise<CogTutorRow[]> {
  const rows: CogTutorRow[] = [];
  for (const step of steps) rows.push({ ...step, wasRead: await mayBeRead(step) });
  return rows;
}

/** The paper deals rows at random, so one equation can be in both halves. `grouped` stops that. */
export function fiveFolds(rows: CogTutorRow[], kind: 'random' | 'grouped', seed: number) {
  const keys = rows.map((row, index) => (kind === 'grouped' ? row.before : index));
  const dealt = seededRandom(seed).shuffle([...new Set(keys)]);
  const folds = new Map(dealt.map((key, index) => [key, index % FOLDS]));
  return Array.from({ length: FOLDS }, (_, fold) => ({
    learn: rows.filter((_, index) => folds.get(keys[index] ?? index) !== fold),
    score: rows.filter((_, index) => folds.get(keys[index] ?? index) === fold),
  }));
}

export async function scoreInEveryView(rows: CogTutorRow[], predict: Predict): Promise<Scored[]> {
  const scored = rows.map((row) => ({ ...row, predicted: {} as Scored['predicted'] }));
  for (const [view, { textOnly, hasAction }] of Object.entries(VIEWS)) {
    const classes = await predict(hasAction ? rows : rows.map(withoutAction), { textOnly });
    scored.forEach((row, index) => (row.predicted[view as View] = classes[index] ?? ''));
  }
  return scored;
}

export function tallies(scored: Scored[]): Record<View, Tally> {
  const entries = (Object.keys(VIEWS) as View[]).map((view) => {
    const right = scored.filter(({ label, predicted }) => predicted[view] === label).length;
    return [view, { right, of: scored.length }];
  });
  return Object.fromEntries(entries);
}

export interface Confusion {
  classes: string[];
  /** A row for each true class, and a column for each predicted one. A row sums to 1. */
  shares: number[][];
}

export function confusionOf(scored: Scored[]): Confusion {
  const classes = [...new Set(scored.flatMap((row) => [row.label, row.predicted.system]))].sort();
  const shares = classes.map((actual) => {
    const rows = scored.filter(({ label }) => label === actual);
    const count = (name: string) =>
      rows.filter(({ predicted }) => predicted.system === name).length;
    return classes.map((name) => count(name) / Math.max(1, rows.length));
  });
  return { classes, shares };
}
