import type { Attempt, ReadingSettings } from '../domain/attempt';
import { NEW_BELIEF, type Explanation, type ModelReport } from '../domain/explanation';
import type { Finding } from '../domain/finding';
import { describeError } from '../domain/model-error';
import { checkCycle } from '../methods/mistake/cycle-check';
import { inferBelief, solveQuestion } from '../methods/mistake/roles';
import { beginStage, type Job, type Staged } from '../ports/job';
import type { LanguageModel } from '../ports/language-model';
import { diagnose } from './diagnose';
import { hintsFor } from './hints';
import { openRanker, type Ranker } from './ranking';
import { suggest } from './suggest';

export type Stage = 'ranking' | 'inferring' | 'simulating' | 'solving';

export interface ExplainOptions extends Job<Staged<Stage>> {
  settings?: ReadingSettings;
  /** A function is called only if ranking is needed. Unset, the built-in catalogue is ranked lexically. */
  ranker?: Ranker | (() => Promise<Ranker>);
  model?: LanguageModel;
  seed?: number;
  /** Gets what retrieval found, to show while a language model is still at work. */
  onRanked?(explanation: Explanation): void;
}

let builtInRanker: Promise<Ranker> | undefined;

/** Rules first. Retrieval and a language model add findings only where no rule explains the answer. */
export async function explain(
  attempt: Attempt,
  options: ExplainOptions = {},
): Promise<Explanation> {
  const { model, signal } = options;
  signal?.throwIfAborted();
  const diagnosis = diagnose(attempt, options.settings);

  // A question with two readings needs rewording, not a model's guess.
  if (model && diagnosis.verdict === 'unmarked' && !diagnosis.questionReadAs) {
    return consult(diagnosis, model, signal, (report) => solve(attempt, model, report, options));
  }
  if (diagnosis.verdict !== 'incorrect' || diagnosis.findings.length > 0) return diagnosis;

  beginStage(options, 'ranking');
  const ranker = await rankerOf(options);
  const keyed = { ...attempt, correct: attempt.correct || (diagnosis.expected ?? undefined) };
  const leads = {
    hinted: hintsFor(keyed, options.settings),
    isWorkedOut: diagnosis.working.length > 0,
  };
  const findings = await suggest(keyed, leads, ranker, signal);
  const ranked = { ...diagnosis, findings, ranker: ranker.kind };
  options.onRanked?.(ranked);
  if (!model) return ranked;
  return consult(ranked, model, signal, async (report) => {
    const checked = await infer(keyed, model, ranker, report, options);
    return checked
      ? { findings: [checked, ...findings.filter(({ id }) => id !== checked.id)] }
      : {};
  });
}

async function rankerOf({ ranker }: ExplainOptions): Promise<Ranker> {
  if (ranker === undefined) return (builtInRanker ??= openRanker());
  return typeof ranker === 'function' ? ranker() : ranker;
}

/** Adds a model's work to an explanation. If the model fails, what was already found still stands. */
async function consult(
  explanation: Explanation,
  model: LanguageModel,
  signal: AbortSignal | undefined,
  work: (report: ModelReport) => Promise<Partial<Explanation>>,
): Promise<Explanation> {
  const report: ModelReport = { id: model.id, cycle: 'not-run', malformed: 0 };
  try {
    return { ...explanation, ...(await work(report)), model: report };
  } catch (error) {
    signal?.throwIfAborted();
    return { ...explanation, model: { ...report, failure: describeError(error) } };
  }
}

async function solve(
  attempt: Attempt,
  model: LanguageModel,
  report: ModelReport,
  options: ExplainOptions,
): Promise<Partial<Explanation>> {
  beginStage(options, 'solving');
  const uncheckedWorking = await solveQuestion(model, attempt, options);
  if (uncheckedWorking) return { uncheckedWorking };
  report.malformed += 1;
  return {};
}

async function infer(
  attempt: Attempt,
  model: LanguageModel,
  ranker: Ranker,
  report: ModelReport,
  options: ExplainOptions,
): Promise<Finding | null> {
  beginStage(options, 'inferring');
  const belief = (await inferBelief(model, attempt, options))?.belief;
  if (belief === undefined) {
    report.malformed += 1;
    return null;
  }

  beginStage(options, 'simulating');
  const outcome = await checkCycle(model, attempt, belief, options);
  if (outcome === 'malformed') report.malformed += 1;
  else report.cycle = outcome === 'same-answer' ? 'passed' : 'failed';
  // A sentence that fails the check is not shown: from a small model it is often nonsense.
  if (outcome !== 'same-answer') return null;

  const record = await ranker.match(belief, options.signal);
  const { id = NEW_BELIEF, feedback } = record ?? {};
  return { id, belief, evidence: 'model-checked', steps: [], feedback };
}
