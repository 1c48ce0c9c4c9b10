// `whywrong/node`. Whatever is exported here has to keep working in every later release.
import { InputError } from '../domain/input-error';
import type { LoggedStep } from '../domain/logged-step';
import type { Mining, MiningMode, StudentProgram } from '../domain/mining';
import { injectBelief, mine, type Injection, type InjectionRequest } from '../explain/mine';
import { classifyStep, type Classification } from '../methods/algebra-errors/classify-step';
import { openClassifier } from './models/classifier';
import { openParser, openRunner } from './python/open';

export type {
  Case,
  Cause,
  CodeFinding,
  ProgramRepair,
  Mining,
  MiningMode,
  StudentProgram,
} from '../domain/mining';
export type { Classification, LoggedStep, Injection, InjectionRequest };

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

export interface StepClassifier {
  /** The kind of mistake in a step that is known to be wrong or unhelpful. */
  classify(step: LoggedStep, options?: { textOnly?: boolean }): Promise<Classification>;
}

/** The shipped classifier, or the one that `whywrong train classifier` wrote to `folder`. */
export async function openStepClassifier(
  options: { folder?: string } = {},
): Promise<StepClassifier> {
  const classifier = await openClassifier(options.folder);
  return {
    async classify(step, view) {
      if (typeof step?.before !== 'string' || typeof step.after !== 'string') {
        throw new InputError('A step needs "before" and "after", both as text.');
      }
      return classifyStep(step, classifier, view);
    },
  };
}
