<script lang="ts">
  import { recordsOf, tally, type DataSet } from '../../../../methods/mistake/data-set';
  import ConfirmDialog from '../../../components/confirm-dialog.svelte';
  import { counted } from '../../../components/counted';
  import Notice from '../../../components/notice.svelte';
  import { titleOf } from '../parts/overview.svelte';
  import { generating } from './generating.svelte';
  import LiveCycle from './live-cycle.svelte';
  import RecordList from './record-list.svelte';

  let { dataSet }: { dataSet: DataSet } = $props();

  const id = $props.id();
  const { run } = generating;
  const isRunning = $derived(!!run.status && generating.runId === generating.id);
  const { header } = $derived(dataSet);
  const counts = $derived(tally(dataSet));
  const players = $derived(
    header.models.student || header.models.inference ? 'tuned adapters' : header.engine,
  );
  let dialog: ConfirmDialog;

  async function remove() {
    const detail =
      'Its records will be removed from this device, and so will any adapters that no other round needs.';
    if (await dialog.ask({ title: `Delete ${titleOf(header)}?`, detail, action: 'Delete' }))
      await generating.delete();
  }
</script>

<section class="card stack" aria-labelledby={id}>
  <div class="cluster spread">
    <h2 {id}>{titleOf(header)}</h2>
    <div class="cluster">
      {#if isRunning || counts.done < counts.questions}
        <button
          class="button small primary"
          onclick={() => (isRunning ? run.cancel() : generating.fill())}
        >
          {isRunning ? 'Pause' : 'Resume'}
        </button>
      {/if}
      <button class="button small" onclick={() => generating.export()}>Export</button>
      <button class="button small" onclick={() => generating.export('trl')}>For TRL</button>
      <button class="button small" onclick={() => generating.export('mlx-lm')}>For mlx-lm</button>
      <button class="button small" onclick={remove}>Delete</button>
    </div>
  </div>
  <div>
    <p>
      <strong>{counts.done} of {counted(counts.questions, 'question')} done.</strong>
      {counted(counts.records, 'record')}: {counts.cycle} closed the cycle, {counts.correct} gave the
      right answer and {counts.other} gave another.
    </p>
    <p class="muted small">
      {counted(counts.abstained, 'abstention')} · {counted(counts.guesses, 'guess', 'guesses')} · {counts.dropped}
      dropped · {counted(counts.repeats, 'repeated proposal')}
    </p>
    <p class="muted small">
      Played by: {players}{header.models.base ? ` (${header.models.base})` : ''} · {header.variant} ·
      seed {header.seed} · temperature {header.temperature}
    </p>
  </div>
  {#if run.error && generating.runId === generating.id}<Notice
      tone="error"
      title="The run stopped. Its records are safe"
    >
      <p>{run.error}</p>
    </Notice>{/if}
  {#if isRunning}
    <progress value={counts.done / counts.questions} aria-label="Questions done"></progress>
    <LiveCycle />
  {/if}
  {#if counts.records > 0}<RecordList records={recordsOf(dataSet.entries)} />{/if}
</section>
<ConfirmDialog bind:this={dialog} />

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
