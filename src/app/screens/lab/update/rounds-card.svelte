<script lang="ts">
  import type { SavedTuning } from '../../../../lab/saved';
  import { withLab } from '../../../bridge/lab';
  import { offerFile } from '../../../components/offer-file';
  import { Task } from '../../../state/task.svelte';
  import { titleOf, type DataSetSummary } from '../parts/overview.svelte';
  import TaskState from '../parts/task-state.svelte';
  import TextTable from '../parts/text-table.svelte';

  let { dataSets, tunings }: { dataSets: DataSetSummary[]; tunings: SavedTuning[] } = $props();

  const HEADINGS = [
    'Data set',
    'Student’s loss',
    'Inference loss',
    'Records',
    'Cycle closed',
    'Student right',
    'Dropped',
  ];
  const saving = new Task();

  function lossOf(dataSet: DataSetSummary, role: 'student' | 'inference'): string {
    const tuning = tunings.find(({ id }) => dataSet.models[role]?.startsWith(id));
    const adapter = tuning?.adapters.find((one) => one.role === role);
    if (!adapter) return '-';
    if (adapter.epochs.length === 0) return 'Tuned elsewhere';
    if (adapter.best === 0) return 'It learned nothing';
    const [before, after] = [0, adapter.best].map((epoch) =>
      adapter.epochs[epoch]?.validationLoss.toFixed(3),
    );
    return `${before} → ${after} (epoch ${adapter.best})`;
  }

  function rowOf(dataSet: DataSetSummary) {
    const { records, cycle, correct, dropped, done, questions } = dataSet.counts;
    const share = (count: number) => (records ? `${Math.round((100 * count) / records)}%` : '-');
    const title = titleOf(dataSet) + (done < questions ? ' (unfinished)' : '');
    return [
      title,
      lossOf(dataSet, 'student'),
      lossOf(dataSet, 'inference'),
      records,
      share(cycle),
      share(correct),
      dropped,
    ];
  }

  function save(tuning: SavedTuning, role: string) {
    void saving.run('Saving', async () => {
      offerFile(
        `${titleOf(tuning)}, ${role}.gguf`,
        await withLab((lab) => lab.adapterFile(tuning.id, role)),
      );
    });
  }
</script>

<section class="card stack">
  <h2>By round</h2>
  <TextTable
    label="Loss and scores by round"
    rows={[HEADINGS, ...dataSets.toReversed().map(rowOf)]}
  />
  <p class="muted small">
    Loss is on held-back records, before tuning and at the epoch that was kept. To score a round on
    unseen questions, use <a href="#/lab/evaluate">Evaluate</a>.
  </p>
  <ul class="divided">
    {#each tunings as tuning (tuning.id)}
      <li class="cluster">
        <strong>{titleOf(tuning)}</strong>
        {#each tuning.adapters as { role } (role)}
          <button class="button small" onclick={() => save(tuning, role)}>
            Save the {role} adapter
          </button>
        {/each}
      </li>
    {/each}
  </ul>
  <TaskState task={saving} failure="The adapter was not saved" />
</section>
