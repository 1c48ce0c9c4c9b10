import { InputError } from '../domain/input-error';
import type { CodeFinding, Mining, MiningMode, StudentProgram } from '../domain/mining';
import { ModelError } from '../domain/model-error';
import { examine, type Examined, type PythonTools } from '../methods/mcminer/examine';
import { injectByModel } from '../methods/mcminer/inject-by-model';
import { injectByRule } from '../methods/mcminer/inject-by-rule';
import { meanTheSame } from '../methods/mcminer/judge';
import { mineByModel, programsIn, type Claim } from '../methods/mcminer/mine-by-model';
import { gather, weigh, WEIGHTS, type Weighed } from '../methods/mcminer/weigh';
import { findPythonRecord, PYTHON_CATALOGUE } from '../misconceptions/python/catalogue';
import { bothWays } from '../misconceptions/python/misconception';
import type { LanguageModel } from '../ports/language-model';
import { checkProgramSize } from '../python/prepare';

export type { PythonTools };
export { traceRun } from '../methods/mcminer/examine';

export interface ModelTools extends PythonTools {
  model?: LanguageModel;
  seed?: number;
}

export interface MineOptions extends ModelTools {
  /** `multi` unless set. */
  mode?: MiningMode;
  /** Runs programs that have no tests too, to report how they end. */
  alwaysRun?: boolean;
  /** If Python cannot start, reads the programs and sets `notRun`. Unset, that is an error. */
  mayOnlyRead?: boolean;
  /** Beliefs that a teacher has kept. A model's claim that means the same takes its id. */
  kept?: { id: string; belief: string }[];
}

/** The misconceptions in one student's programs: rules first, and then the model if there is one. */
export async function mine(programs: StudentProgram[], options: MineOptions): Promise<Mining> {
  const { mode = 'multi', model, seed, signal } = options;
  const { examined, notRun } = await examineAll(programs, options);
  const weighed = gather(examined, mode);

  let asked: Mining['model'];
  if (model && programs.length > 0) {
    asked = { id: model.id, rejected: 0 };
    try {
      const claims = await mineByModel(model, programs, mode, { seed, signal });
      asked.rejected = claims.rejected;
      for (const claim of claims.accepted) await addClaim(weighed, claim, model, options);
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      asked.failure = error.message;
    }
  }
  const { findings, held } = weigh(weighed, mode);
  const reports = examined.map(({ report }) => report);
  return {
    findings,
    top: held[0] ?? null,
    held,
    programs: reports,
    ...(notRun && { notRun }),
    ...(asked && { model: asked }),
  };
}

async function examineAll(programs: StudentProgram[], options: MineOptions) {
  const examined: Examined[] = [];
  let notRun: string | undefined;
  for (const program of programs) {
    try {
      if (!notRun) examined.push(await examine(program, options, options.alwaysRun));
    } catch (error) {
      // By name, since an error loses its class on the way to a worker.
      const isStart = error instanceof Error && error.name === 'PythonStartError';
      if (!isStart || !options.mayOnlyRead) throw error;
      notRun = error.message;
    }
    if (notRun) examined.push(await examine(program, { ...options, runner: undefined }));
  }
  return { examined, notRun };
}

/** A claim adds nothing where a rule already says the same about the same line. */
async function addClaim(
  weighed: Weighed[],
  claim: Claim,
  model: LanguageModel,
  options: MineOptions,
) {
  const { belief, explanation, places } = claim;
  const sharesLine = ({ places: own }: CodeFinding) =>
    own.some((a) => places.some((b) => a.program === b.program && a.line === b.line));
  for (const finding of weighed.map((one) => one.finding).filter(sharesLine)) {
    if (await meanTheSame(model, finding.belief, belief, options)) return;
  }
  let known: { id: string; belief: string } | undefined;
  for (const candidate of options.kept ?? []) {
    if (
      candidate.belief === belief ||
      (await meanTheSame(model, candidate.belief, belief, options))
    )
      known = candidate;
    if (known) break;
  }
  weighed.push({
    finding: {
      id: known?.id ?? idForBelief(belief),
      belief: known?.belief ?? belief,
      evidence: 'model-checked',
      places,
      // Nothing was run to show that it changes anything.
      harmful: false,
      feedback: explanation,
      proofs: [],
      against: [],
    },
    support: new Map(programsIn(claim).map((program) => [program, WEIGHTS.benign])),
  });
}

function idForBelief(belief: string): string {
  const words = belief.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return ['new', ...words.slice(0, 12)].join('-');
}

export interface InjectionRequest extends StudentProgram {
  /** A record's id, or any belief as a sentence. */
  misconception: string;
}

export interface Injection {
  /** Null where the belief does not apply to this program. */
  code: string | null;
  by: 'rule' | 'model';
}

/** The program that a student with a belief would write: by rule if there is one, or else by the model. */
export async function injectBelief(
  request: InjectionRequest,
  tools: ModelTools,
): Promise<Injection> {
  const { code, tests } = request;
  const wanted = request.misconception.trim();
  checkProgramSize(code);
  const record =
    findPythonRecord(wanted) ?? PYTHON_CATALOGUE.find(({ belief }) => belief === wanted);
  if (record) {
    const injected = await injectByRule(code, tests, record, tools);
    if (injected !== null || !tools.model) return { code: injected, by: 'rule' };
  } else if (!/\s/.test(wanted)) {
    throw new InputError(
      `No Python misconception has the id "${wanted}". Give an id from the catalogue, or a sentence.`,
    );
  }
  if (!tools.model)
    throw new InputError('That belief has no rule, so injecting it needs a language model.');
  const belief = {
    belief: record?.belief ?? wanted,
    example: record && bothWays(record.example).wrong,
  };
  return { code: await injectByModel(tools.model, request, belief, tools), by: 'model' };
}
