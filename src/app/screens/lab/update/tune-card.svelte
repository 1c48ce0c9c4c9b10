<script lang="ts">
  import { counted } from '../../../components/counted';
  import Notice from '../../../components/notice.svelte';
  import { formatBytes } from '../../device/format-bytes';
  import LossCurve from '../classifier/loss-curve.svelte';
  import { generating } from '../generate/generating.svelte';
  import LiveCycle from '../generate/live-cycle.svelte';
  import ChoiceField from '../parts/choice-field.svelte';
  import NumberField from '../parts/number-field.svelte';
  import { titleOf, type DataSetSummary } from '../parts/overview.svelte';
  import TaskState from '../parts/task-state.svelte';
  import { updating } from './updating.svelte';

  let { modelName, dataSets }: { modelName: string; dataSets: DataSetSummary[] } = $props();

  const { task } = updating;
  const { cost, curve } = $derived(updating);
  const choices = $derived(
    dataSets.map(
      (one) => [one.id, `${titleOf(one)} (${counted(one.counts.records, 'record')})`] as const,
    ),
  );

  // The model or the data set may have changed since the last visit.
  updating.cost = undefined;
  $effect.pre(() => {
    if (!dataSets.some(({ id }) => id === updating.dataSetId))
      updating.dataSetId = dataSets[0]?.id ?? '';
  });

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (!task.status) void (cost?.fits ? updating.train() : updating.estimate());
  }
</script>

<section class="card stack">
  <h2>Tune {modelName}</h2>
  <form class="stack" {onsubmit} oninput={() => (updating.cost = undefined)}>
    <fieldset class="stack" disabled={!!task.status}>
      <div class="fields">
        <ChoiceField label="Data set" bind:value={updating.dataSetId} {choices} />
        <ChoiceField
          label="Adapters"
          bind:value={updating.ablation}
          choices={[
            ['both', 'Student and inference'],
            ['student-only', 'Student only'],
            ['misconception-only', 'Misconception only'],
          ]}
        />
      </div>
      <div class="fields">
        <NumberField label="Rounds" bind:value={updating.rounds} min={1} max={1000} />
        <NumberField label="Most epochs" bind:value={updating.tuning.epochs} min={1} max={100} />
        <NumberField
          label="Learning rate"
          bind:value={updating.tuning.learningRate}
          min={0}
          max={1}
          step="any"
        />
        <NumberField label="Batch size" bind:value={updating.tuning.batchSize} min={1} max={1024} />
      </div>
    </fieldset>
    <div class="cluster">
      <button class="button primary" aria-disabled={!!task.status}>
        {cost?.fits ? 'Start training' : 'Estimate time and memory'}
      </button>
      <p role="status">
        {#if cost?.fits}
          Up to about {counted(Math.ceil((cost.seconds * updating.rounds) / 60), 'minute')} of training,
          and {formatBytes(cost.bytes)} of memory. Generating takes extra time.
        {:else if cost}
          This model and data set would need {formatBytes(cost.bytes)}, which is too much for a
          browser. Export the data set for TRL or mlx-lm instead.
        {/if}
      </p>
    </div>
  </form>
  <TaskState {task} failure="Training stopped" />
  {#if generating.run.error}<Notice tone="error" title="Generating stopped">
      <p>{generating.run.error}</p>
    </Notice>{/if}
  <LiveCycle />
  {#if curve.losses.length > 0}<LossCurve {...curve} />{/if}
</section>

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }
</style>
