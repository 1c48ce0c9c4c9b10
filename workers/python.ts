import { expose, type Remote } from 'comlink';
import { runPlan, type BenchmarkPlan, type BenchmarkProgress } from '../src/bench/mcminer/run-plan';
import type { StudentProgram } from '../src/domain/mining';
import { describeError, ModelError } from '../src/domain/model-error';
import {
  injectBelief,
  mine,
  traceRun,
  type InjectionRequest,
  type MineOptions,
} from '../src/explain/mine';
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
  report(progress: BenchmarkProgress): void;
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
    return mine(programs, { ...options, ...tools, runner, mayOnlyRead: true });
  },

  async trace(host: Host, program: StudentProgram, test: number) {
    return traceRun(program, test, await toolsFrom(host));
  },

  async inject(host: Host, request: InjectionRequest, modelId?: string) {
    return injectBelief(request, await toolsFrom(host, modelId));
  },

  async benchmark(host: Host, plan: BenchmarkPlan, modelId?: string) {
    const cancel = new AbortController();
    const onProgress = (progress: BenchmarkProgress) =>
      void Promise.resolve(host.report(progress)).catch((reason) => cancel.abort(reason));
    return runPlan(plan, await toolsFrom(host, modelId), { signal: cancel.signal, onProgress });
  },
};

export type Python = typeof python;

expose(python);
