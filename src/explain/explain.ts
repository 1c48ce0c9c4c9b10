import type { Attempt, ReadingSettings } from '../domain/attempt';
import { NEW_BELIEF, type Explanation, type ModelReport } from '../domain/explanation';
import type { Diagnosis } from '../domain/diagnosis';
import type { Finding } from '../domain/finding';
import { describeError } from '../domain/model-error';
import { checkExactly, rightCalculation } from '../methods/mistake/exact-check';
import { solveQuestion } from '../methods/mistake/roles';
import { beginStage, type Job, type Staged } from '../ports/job';
import type { LanguageModel } from '../ports/language-model';
import { diagnose } from './diagnose';
import { hintsFor } from './hints';
import { openRanker, type Ranker } from './ranking';
import type { Reader } from './read-by-model';
import { suggest } from './suggest';
import { stepsInUsersNotation } from './users-notation';

export type Stage = 'reading' | 'ranking' | 'inferring' | 'solving';

export interface ExplainOptions extends Job<Staged<Stage>> {
  settings?: ReadingSettings;
  /** A function is called only if ranking is needed. Unset, the built-in catalogue is ranked lexically. */
  ranker?: Ranker | (() => Promise<Ranker>);
  model?: LanguageModel;
  /** Whether a scorecard has cleared the model to name beliefs. If not, it is not asked for any. */
  isCleared?: boolean;
  /** The model, as a reader of questions that nothing else can read. */
  reader?: Reader;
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
  const { model, reader, signal, settings } = options;
  signal?.throwIfAborted();
  const diagnosis = diagnose(attempt, settings);
  if (!model || !reader || !(isUnread(diagnosis) || isUnexplained(diagnosis))) {
    return explainDiagnosis(attempt, diagnosis, options);
  }

  beginStage(options, 'reading');
  const asked = await consult(diagnosis, model, signal, async () => {
    const reading = await reader(attempt);
    if (!reading) return explainDiagnosis(attempt, diagnosis, options);
    if (!reading.isConfirmed) return { proposedMethod: reading.method };
    return explainAsRead(attempt, reading.method, diagnosis, options);
  });
  if (asked.ranker || !asked.model?.failure) return asked;
  // The reader failed before the catalogue was ranked.
  const ranked = await explainDiagnosis(attempt, diagnosis, { ...options, model: undefined });
  return { ...ranked, model: asked.model };
}

/** A question with two readings needs rewording, not a model's guess. */
function isUnread({ verdict, questionReadAs }: Diagnosis): boolean {
  return verdict === 'unmarked' && !questionReadAs;
}

function isUnexplained({ verdict, findings }: Diagnosis): boolean {
  return verdict === 'incorrect' && findings.length === 0;
}

/** The key has already marked the answer, so a model's reading may only add the reason. */
function explainAsRead(
  attempt: Attempt,
  method: string,
  byKey: Diagnosis,
  options: ExplainOptions,
) {
  const read = diagnose({ ...attempt, method }, options.settings);
  if (read.verdict !== byKey.verdict) return explainDiagnosis(attempt, byKey, options);
  const reading = { ...read.reading, source: 'model' as const };
  return explainDiagnosis({ ...attempt, method }, { ...read, reading }, options);
}

async function explainDiagnosis(
  attempt: Attempt,
  diagnosis: Diagnosis,
  options: ExplainOptions,
): Promise<Explanation> {
  const { model, signal } = options;
  if (model && isUnread(diagnosis)) {
    return consult(diagnosis, model, signal, (report) => solve(attempt, model, report, options));
  }
  if (!isUnexplained(diagnosis)) return diagnosis;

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
  signal?.throwIfAborted();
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
    return { ...explanation, model: report, ...(await work(report)) };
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
  if (!rightCalculation(attempt, options.settings)) return null;
  if (!options.isCleared) {
    report.isUnproven = true;
    return null;
  }
  beginStage(options, 'inferring');
  const checked = await checkExactly(model, attempt, options);
  if (checked === 'malformed') report.malformed += 1;
  else report.cycle = typeof checked === 'string' ? 'failed' : 'passed';
  // A sentence that fails the check is not shown: from a small model it is often nonsense.
  if (typeof checked === 'string') return null;

  const { belief } = checked;
  const { id = NEW_BELIEF, feedback } = (await ranker.match(belief, options.signal)) ?? {};
  const steps = stepsInUsersNotation(checked.steps, options.settings ?? {});
  return { id, belief, evidence: 'model-checked', steps, feedback };
}
