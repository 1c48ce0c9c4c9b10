import { expose, type Remote } from 'comlink';
import { beliefsWithRules, buildBags, withRecords } from '../src/bench/mcminer/bags';
import { EXAMPLE_PROBLEMS } from '../src/bench/mcminer/example-problems';
import { repeatable } from '../src/bench/mcminer/rule-checks';
import { catalogueMiner, openMiner, scoreBags, summarise } from '../src/bench/mcminer/score';
import type { MiningMode, StudentProgram } from '../src/domain/mining';
import { describeError, ModelError } from '../src/domain/model-error';
import { injectBelief, mine, type InjectionRequest, type MineOptions } from '../src/explain/mine';
import { readBeliefs, type Problem } from '../src/formats/mcminer-files';
import type { GenerationRequest, LanguageModel } from '../src/ports/language-model';
import type { PythonRunner, RunRequest, RunResult } from '../src/ports/python-runner';
import { openPythonParser, type ParserFiles } from '../src/python/parser';
import type { PythonParser } from '../src/python/tree';

/** What the page lends to one call. Once the call is cancelled, each of these rejects. */
export interface Host {
  parserFiles(): Promise<ParserFiles>;
  canRun(): boolean;
  run(request: RunRequest): Promise<RunResult>;
  generate(request: GenerationRequest): Promise<string>;
  report(label: string, fraction: number): void;
}

export interface BenchmarkPlan {
  /** Unset for the built-in ones. */
  problems?: Problem[];
  /** An id or a sentence on each line. Blank for all that have a rule. */
  beliefs: string;
  bags: number;
  seed: number;
  mode: MiningMode;
  /** Hides the catalogue from the miner. */
  open: boolean;
}

let parser: PythonParser | undefined;

async function toolsFrom(lent: Host, modelId?: string) {
  const host = lent as unknown as Remote<Host>;
  parser ??= await openPythonParser(await host.parserFiles());
  const runner: PythonRunner = { run: (request) => host.run(request) };
  const model: LanguageModel | undefined =
    modelId === undefined
      ? undefined
      : {
          id: modelId,
          async *generate(request) {
            yield await host.generate(request).catch((error: Error) => {
              // An error loses its class on the way here.
              throw error.name === 'ModelError'
                ? new ModelError('failed', describeError(error))
                : error;
            });
          },
        };
  return { parser, runner, model };
}

const python = {
  async mine(
    host: Host,
    programs: StudentProgram[],
    options: Pick<MineOptions, 'mode' | 'alwaysRun' | 'kept'>,
    modelId?: string,
  ) {
    const tools = await toolsFrom(host, modelId);
    const runner = (await host.canRun()) ? tools.runner : undefined;
    return mine(programs, { ...options, ...tools, runner });
  },

  async inject(host: Host, request: InjectionRequest, modelId?: string) {
    return injectBelief(request, await toolsFrom(host, modelId));
  },

  async benchmark(host: Host, plan: BenchmarkPlan, modelId?: string) {
    const { bags: count, seed, mode } = plan;
    const cancel = new AbortController();
    const opened = await toolsFrom(host, modelId);
    const tools = { ...opened, runner: repeatable(opened.runner), seed, signal: cancel.signal };
    const progress = (label: string) => (done: number, total: number) =>
      void Promise.resolve(host.report(label, done / total)).catch((reason) =>
        cancel.abort(reason),
      );

    const beliefs = plan.beliefs.trim()
      ? withRecords(readBeliefs(plan.beliefs))
      : beliefsWithRules();
    const problems = plan.problems ?? EXAMPLE_PROBLEMS;
    const bags = await buildBags(problems, beliefs, {
      ...tools,
      bags: count,
      onProgress: progress('Step 1 of 2: simulating students'),
    });
    const miner =
      plan.open && tools.model ? openMiner(mode, tools.model, tools) : catalogueMiner(mode, tools);
    const scored = await scoreBags(bags, miner, {
      ...tools,
      judgeModel: tools.model,
      onProgress: progress('Step 2 of 2: mining their programs'),
    });
    const leftOut = tools.model ? 0 : beliefs.filter(({ id }) => id === undefined).length;
    return {
      plan,
      scored,
      summary: summarise(scored),
      isJudged: tools.model !== undefined,
      leftOut,
    };
  },
};

export type Python = typeof python;
export type Benchmark = Awaited<ReturnType<Python['benchmark']>>;

expose(python);
