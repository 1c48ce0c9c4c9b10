import { proxy, type Remote } from 'comlink';
import type { Host, Python } from '../../../workers/python';
import PythonWorker from '../../../workers/python?worker';
import { fractionOf } from '../../ports/job';
import { IS_SINGLE_FILE } from '../state/single-file';
import type { Task, TaskJob } from '../state/task.svelte';
import { lazyBridge } from './lazy-bridge';
import { modelsJob } from './models';
import { fetchParserFiles } from './python-files';
import { pythonRunner } from './python-runner';

const BENCHMARK_STAGES = {
  simulating: 'Step 1 of 2: simulating students',
  mining: 'Step 2 of 2: mining their programs',
};

const withPython = lazyBridge<Python>(() => new PythonWorker());

/** Calls the Python worker, and lends it Pyodide and the language model. Each starts only if it is used. */
export function pythonJob<T>(
  task: Task,
  controls: TaskJob,
  call: (python: Remote<Python>, host: Host) => Promise<T>,
): Promise<T> {
  const { signal } = controls;
  let isReporting = false;
  const host: Host = {
    parserFiles: fetchParserFiles,
    canRun: () => !IS_SINGLE_FILE,
    run(request) {
      if (!isReporting && !signal.aborted)
        task.status = {
          label: request.trials ? 'Looking for a small repair' : 'Running the code in Python',
        };
      return pythonRunner.run(request, signal);
    },
    generate(request) {
      const onProgress = isReporting ? undefined : controls.onProgress;
      return modelsJob((models, port) => models.complete(port, request), { signal, onProgress });
    },
    report(progress) {
      signal.throwIfAborted();
      isReporting = true;
      task.status = { label: BENCHMARK_STAGES[progress.stage], fraction: fractionOf(progress) };
    },
  };
  return withPython((python) => call(python, proxy(host)), signal);
}
