import { proxy, type Remote } from 'comlink';
import type { Host, Python } from '../../../workers/python';
import PythonWorker from '../../../workers/python?worker';
import { IS_SINGLE_FILE } from '../state/single-file';
import type { Task } from '../state/task.svelte';
import { lazyBridge } from './lazy-bridge';
import { modelsJob, type JobControls } from './models';
import { fetchParserFiles } from './python-files';
import { pythonRunner } from './python-runner';

const withPython = lazyBridge<Python>(() => new PythonWorker());

/** Calls the Python worker, and lends it Pyodide and the language model. Each starts only if it is used. */
export function pythonJob<T>(
  task: Task,
  controls: JobControls,
  call: (python: Remote<Python>, host: Host) => Promise<T>,
): Promise<T> {
  const { signal } = controls;
  let isReporting = false;
  const host: Host = {
    parserFiles: fetchParserFiles,
    canRun: () => !IS_SINGLE_FILE,
    run(request) {
      if (!isReporting && !signal.aborted) task.status = { label: 'Running the code in Python' };
      return pythonRunner.run(request, signal);
    },
    generate(request) {
      const onProgress = isReporting ? () => {} : controls.onProgress;
      return modelsJob((models, port) => models.complete(port, request), { signal, onProgress });
    },
    report(label, fraction) {
      signal.throwIfAborted();
      isReporting = true;
      task.status = { label, fraction };
    },
  };
  return withPython((python) => call(python, proxy(host)), signal);
}
