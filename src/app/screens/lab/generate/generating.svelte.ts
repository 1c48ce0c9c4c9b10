import { proxy } from 'comlink';
import type { RunEvent } from '../../../../lab/generating';
import type { DataSet } from '../../../../methods/mistake/data-set';
import type { Turn } from '../../../../methods/mistake/generate';
import type { Trainer } from '../../../../methods/mistake/training-sets';
import { labJob, withLab } from '../../../bridge/lab';
import { offerFile } from '../../../components/offer-file';
import { Task } from '../../../state/task.svelte';
import { refresh, titleOf } from '../parts/overview.svelte';
import { partialReply } from '../parts/partial-reply';

/** The data set on show, and the run that is filling it or another. */
class Generating {
  readonly run = new Task();
  /** Opening, importing and the like, none of which should stop a run. */
  readonly chore = new Task();
  id = $state('');
  dataSet = $state.raw<DataSet>();
  /** The data set of the latest run. */
  runId = $state('');
  turn = $state.raw<Turn>();
  reply = $state('');
  /** That data set as it grows, whether or not it is on show. */
  #growing?: DataSet;

  /** Opens a data set, perhaps one that has first to be made. */
  open(find: () => string | Promise<string>): Promise<boolean> {
    return this.chore.run('Opening', async ({ signal }) => {
      const id = await find();
      const dataSet = await withLab((lab) => lab.loadDataSet(id));
      signal.throwIfAborted();
      const isGrowing = this.run.status && id === this.runId;
      [this.id, this.dataSet] = [id, isGrowing ? this.#growing : dataSet];
      await refresh();
    });
  }

  /** Starts or resumes the one on show, pausing any other. Resolves to whether it was finished. */
  async fill(): Promise<boolean> {
    const { id } = this;
    [this.runId, this.#growing, this.turn] = [id, this.dataSet, undefined];
    const finished = await this.run.run('Generating', async (controls) => {
      const onEvent = proxy((event: RunEvent) => {
        if (id === this.runId) this.#hear(event, !controls.signal.aborted);
      });
      await labJob((lab, port) => lab.fillDataSet(port, id, onEvent), controls);
      // Another tab may have done some of it.
      const dataSet = await withLab((lab) => lab.loadDataSet(id));
      if (id === this.id) this.dataSet = dataSet;
    });
    await refresh();
    return finished;
  }

  async export(trainer?: Trainer): Promise<void> {
    const title = this.dataSet ? titleOf(this.dataSet.header) : '';
    await this.chore.run('Exporting', async () => {
      const bytes = await withLab((lab) => lab.exportDataSet(this.id, trainer));
      offerFile(trainer ? `${title}, for ${trainer}.zip` : `${title}.jsonl`, bytes);
    });
  }

  async delete(): Promise<void> {
    if (this.id === this.runId) this.run.cancel();
    await this.chore.run('Deleting', async () => {
      await withLab((lab) => lab.deleteDataSet(this.id));
      [this.id, this.dataSet] = ['', undefined];
      await refresh();
    });
  }

  #hear(event: RunEvent, isRunning: boolean): void {
    if (!this.#growing) return;
    if ('entry' in event) {
      this.#growing = { ...this.#growing, entries: [...this.#growing.entries, event.entry] };
      if (this.id === this.runId) this.dataSet = this.#growing;
    }
    if (!isRunning) return;
    if ('reply' in event) this.reply = partialReply(event.reply);
    if ('turn' in event) [this.turn, this.reply] = [event.turn, ''];
  }
}

/** A run carries on while another screen is open. */
export const generating = new Generating();
