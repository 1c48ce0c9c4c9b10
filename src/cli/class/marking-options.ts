import { systemClock } from '../../adapters/clock';
import type { MarkingOptions } from '../../classroom/marking/mark-sitting';
import { runToEnd } from '../../jobs/run-job';
import type { SharedFlags } from '../flags';
import { showProgress } from '../io/output';

async function openPython() {
  const [{ mine }, { openParser, openRunner }] = await Promise.all([
    import('../../explain/mine'),
    import('../python/open'),
  ]);
  return { mine, parser: await openParser(), runner: openRunner() };
}

/** Python is started only if there is a program to mark. Call `close` at the end. */
export function markingOptions({
  decimal,
}: SharedFlags): MarkingOptions & { close(): Promise<void> } {
  const onProgress = showProgress('Marking');
  let python: ReturnType<typeof openPython> | undefined;
  return {
    settings: { decimal },
    async mine(programs) {
      const { mine, parser, runner } = await (python ??= openPython());
      return mine(programs, { parser, runner });
    },
    each: (items, work) =>
      runToEnd(items, work, {
        clock: systemClock,
        onProgress,
      }),
    close: async () => void (await (await python)?.runner.close()),
  };
}
