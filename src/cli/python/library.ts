// `whywrong/python`, for Node. Whatever is exported here has to keep working in every later release.
import type { Mining, MiningMode, StudentProgram } from '../../domain/mining';
import { injectBelief, mine, type Injection, type InjectionRequest } from '../../explain/mine';
import { openParser, openRunner } from './open';

export type { CodeFinding, Mining, MiningMode, StudentProgram } from '../../domain/mining';
export type { Injection, InjectionRequest };

export interface Python {
  /** The misconceptions in one student's programs. */
  mine(
    programs: StudentProgram[],
    options?: { mode?: MiningMode; signal?: AbortSignal },
  ): Promise<Mining>;
  /** The program that a student with a belief would write. */
  inject(request: InjectionRequest, options?: { signal?: AbortSignal }): Promise<Injection>;
  /** Ends the process that runs tests. Until then, Node will not exit. */
  close(): void;
}

export async function openPython(): Promise<Python> {
  const tools = { parser: await openParser(), runner: openRunner() };
  return {
    mine: (programs, options) => mine(programs, { ...options, ...tools }),
    inject: (request, options) => injectBelief(request, { ...options, ...tools }),
    close: () => tools.runner.close(),
  };
}
