import type { Benchmark } from '../../../../../workers/python';
import type { MiningMode } from '../../../../domain/mining';
import { checkImportSize } from '../../../../formats/decode-text';
import { readProblems, type Problem } from '../../../../formats/mcminer-files';
import { findModel, pythonJob } from '../../../bridge/python';
import { Task } from '../../../state/task.svelte';

export type MinerChoice = 'rules' | 'both' | 'open';

/** Kept apart from the screen, so that a long run goes on while another tab is open. */
class BenchmarkSession {
  problems = $state.raw<{ fileName: string; rows: Problem[] }>();
  beliefs = $state('');
  bags = $state(20);
  seed = $state(1);
  mode = $state<MiningMode>('multi');
  miner = $state<MinerChoice>('rules');
  modelId = $state<string>();
  result = $state.raw<Benchmark>();
  readonly task = new Task();

  async lookForModel(): Promise<void> {
    this.modelId = await findModel();
    if (!this.modelId) this.miner = 'rules';
  }

  openProblems(file: File): Promise<boolean> {
    return this.task.run('Reading the problems', async () => {
      checkImportSize(file.size);
      this.problems = {
        fileName: file.name,
        rows: readProblems(new Uint8Array(await file.arrayBuffer())),
      };
    });
  }

  run(): Promise<boolean> {
    const { beliefs, bags, seed, mode, miner } = this;
    const plan = {
      problems: this.problems?.rows,
      beliefs,
      bags,
      seed,
      mode,
      open: miner === 'open',
    };
    const modelId = miner === 'rules' ? undefined : this.modelId;
    return this.task.run('Starting Python', async (controls) => {
      this.result = await pythonJob(this.task, controls, (python, host) =>
        python.benchmark(host, plan, modelId),
      );
    });
  }
}

export const session = new BenchmarkSession();
