import * as v from 'valibot';
import {
  PythonStartError,
  RUN_LIMITS,
  type PythonRunner,
  type RunRequest,
  type RunResult,
} from '../../ports/python-runner';

/** A worker or a process with Python in it. It replies once when ready, and once to each request. */
export interface Sandbox {
  send(request: string): void;
  kill(): void;
}

export interface SandboxEvents {
  onReply(text: string): void;
  onFailure(reason: string): void;
}

export interface ClosableRunner extends PythonRunner {
  /** Frees Python's memory. A later run starts it again. */
  close(): void;
}

// Python stops itself at the limit. This is for a call that never lets it check, such as 9 ** 9 ** 9.
const KILL_AFTER_MS = (RUN_LIMITS.seconds + 1) * 1000;
const START_WITHIN_MS = 120_000;

const line = v.optional(v.number());
const text = v.optional(v.string());
const value = v.object({ code: v.string(), value: v.string(), type: v.string(), length: line });
const traceStep = v.object({
  line: v.number(),
  variables: v.array(v.tuple([v.string(), v.string()])),
  output: v.string(),
  after: v.optional(v.boolean()),
  returned: text,
});
const ending = v.variant('kind', [
  v.object({ kind: v.literal('finished') }),
  v.object({
    kind: v.literal('raised'),
    error: v.string(),
    line,
    expression: text,
    values: v.optional(v.array(value)),
  }),
  v.object({
    kind: v.literal('stopped'),
    limit: v.picklist(['time', 'output', 'steps', 'memory']),
    line,
  }),
  v.object({ kind: v.literal('needs-input'), line }),
  v.object({ kind: v.literal('missing-package'), name: v.string(), line }),
]);
const resultSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    output: v.string(),
    ending,
    tests: v.array(
      v.object({ source: v.string(), ending, call: text, typed: text, expected: text, got: text }),
    ),
    steps: v.number(),
    testsError: text,
    trace: v.optional(v.array(traceStep)),
    trials: v.optional(
      v.array(v.object({ passes: v.boolean(), score: v.number(), outcome: v.number() })),
    ),
    seconds: v.optional(v.number()),
  }),
);

type Reply = { kind: 'text'; text: string } | { kind: 'failed'; reason: string } | { kind: 'late' };

/** Starts a sandbox on the first run, and a fresh one after any that had to be killed. Runs take turns. */
export function sandboxedRunner(open: (events: SandboxEvents) => Promise<Sandbox>): ClosableRunner {
  let current: { sandbox: Promise<Sandbox>; settle?(reply: Reply): void } | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  function close() {
    current?.settle?.({ kind: 'failed', reason: 'It was closed.' });
    current?.sandbox.then(
      (sandbox) => sandbox.kill(),
      () => {},
    );
    current = undefined;
  }

  function nextReply(
    own: NonNullable<typeof current>,
    withinMs: number,
    signal?: AbortSignal,
  ): Promise<Reply> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => own.settle?.({ kind: 'late' }), withinMs);
      signal?.addEventListener('abort', close);
      own.settle = (reply) => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', close);
        own.settle = undefined;
        resolve(reply);
      };
    });
  }

  async function start(signal?: AbortSignal) {
    const onFailure = (reason: string) => {
      own.settle?.({ kind: 'failed', reason });
      if (current === own) close();
    };
    const own: NonNullable<typeof current> = {
      sandbox: open({ onReply: (text) => own.settle?.({ kind: 'text', text }), onFailure }),
    };
    current = own;
    own.sandbox.catch((error: Error) => onFailure(error.message));
    const reply = await nextReply(own, START_WITHIN_MS, signal);
    if (reply.kind === 'text') return own;
    close();
    signal?.throwIfAborted();
    throw new PythonStartError(
      `Python could not be started. ${reply.kind === 'failed' ? reply.reason : 'It took too long.'}`,
    );
  }

  async function runNow(request: RunRequest, signal?: AbortSignal): Promise<RunResult> {
    signal?.throwIfAborted();
    const own = current ?? (await start(signal));
    const replied = nextReply(own, KILL_AFTER_MS, signal);
    (await own.sandbox).send(JSON.stringify({ ...request, ...RUN_LIMITS }));
    const reply = await replied;
    const result = reply.kind === 'text' ? v.safeParse(resultSchema, reply.text) : undefined;
    if (result?.success) return result.output;
    close();
    signal?.throwIfAborted();
    return {
      output: '',
      ending:
        reply.kind === 'late'
          ? { kind: 'stopped', limit: 'time' }
          : {
              kind: 'raised',
              error: 'a crash. It may have used too much memory, or called itself too deeply.',
            },
      tests: [],
      steps: 0,
    };
  }

  return {
    close,
    run(request, signal) {
      const result = queue.then(() => runNow(request, signal));
      queue = result.catch(() => {});
      return result;
    },
  };
}
