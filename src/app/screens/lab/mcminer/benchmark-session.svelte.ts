import type { Benchmark } from '../../../../bench/mcminer/run-plan';
import type { MiningMode } from '../../../../domain/mining';
import { checkImportSize } from '../../../../formats/decode-text';
import { readProblems, type Problem } from '../../../../formats/mcminer-files';
import { pythonJob } from '../../../bridge/python';
import { modelInUse } from '../../../state/model-in-use.svelte';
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
  result = $state.raw<Benchmark>();
  readonly task = new Task();

  async lookForModel(): Promise<void> {
    await modelInUse.look();
    if (!modelInUse.id) this.miner = 'rules';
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
    const modelId = miner === 'rules' ? undefined : modelInUse.id;
    return this.task.run('Starting Python', async (controls) => {
      this.result = await pythonJob(this.task, controls, (python, host) =>
        python.benchmark(host, plan, modelId),
      );
    });
  }
}

export const session = new BenchmarkSession();
