import type { Score } from '../../../../bench/mistake/measures';
import type { Engine } from '../../../../methods/mistake/data-set';
import { labJob } from '../../../bridge/lab';
import { counted } from '../../../components/counted';
import { Task } from '../../../state/task.svelte';

interface Result {
  title: string;
  detail: string;
  scores: Score[];
  isOnEedi: boolean;
}

class Evaluating {
  readonly task = new Task();
  form = $state({
    topic: '',
    count: 10,
    seeds: 3,
    temperature: 0,
    engine: 'rules' as Engine,
    tuningId: '',
  });
  source = $state<'drawn' | 'eedi'>('drawn');
  files = $state.raw<File[]>([]);
  /** Newest first, so that runs can be compared. */
  results = $state.raw<Result[]>([]);

  async run(title: string): Promise<void> {
    const request = { ...this.form, files: this.source === 'eedi' ? this.files : undefined };
    await this.task.run('Getting ready', async (controls) => {
      const { scores, questions, ranker } = await labJob(
        (lab, port) => lab.evaluate(port, request),
        controls,
      );
      const asked = counted(
        questions,
        request.files ? 'Eedi validation question' : 'drawn question',
      );
      const detail = `${asked} · ${counted(request.seeds, 'seed')} · temperature ${request.temperature} · ${ranker} ranking`;
      this.results = [{ title, detail, scores, isOnEedi: !!request.files }, ...this.results];
    });
  }
}

export const evaluating = new Evaluating();
