<script lang="ts">
  import type { TunedRole } from '../../../../methods/mistake/training-sets';
  import { withLab } from '../../../bridge/lab';
  import { Task } from '../../../state/task.svelte';
  import FileButton from '../../../components/file-button.svelte';
  import ChoiceField from '../parts/choice-field.svelte';
  import { refresh, titleOf, type DataSetSummary } from '../parts/overview.svelte';
  import TaskState from '../parts/task-state.svelte';

  let { modelName, dataSets }: { modelName: string; dataSets: DataSetSummary[] } = $props();

  const task = new Task();
  let dataSetId = $state('');
  let role = $state<TunedRole>('student');
  let isLoaded = $state(false);

  $effect.pre(() => {
    if (!dataSets.some(({ id }) => id === dataSetId)) dataSetId = dataSets[0]?.id ?? '';
  });

  async function load(files: File[]) {
    isLoaded = false;
    isLoaded = await task.run('Reading the adapter', async () => {
      await withLab((lab) => lab.loadAdapter(dataSetId, role, files));
      await refresh();
    });
  }
</script>

<section class="card stack">
  <div class="stack tight">
    <h2>Load an adapter from TRL</h2>
    <p class="muted">
      Thousands of records are quicker to tune on outside the browser. Export a data set for TRL,
      tune
      {modelName} on it, and choose adapter_config.json and adapter_model.safetensors.
    </p>
  </div>
  <div class="fields">
    <ChoiceField
      label="Tuned on"
      bind:value={dataSetId}
      choices={dataSets.map((one) => [one.id, titleOf(one)] as const)}
    />
    <ChoiceField
      label="Its role"
      bind:value={role}
      choices={[
        ['student', 'Student'],
        ['inference', 'Inference'],
      ]}
    />
    <FileButton multiple accept=".json,.safetensors" onfiles={load}>Choose both files</FileButton>
  </div>
  <TaskState {task} failure="The adapter was not loaded" />
  <p role="status" class={{ 'spoken-only': !isLoaded }}>
    {#if isLoaded}
      The adapter is loaded. Score it in <a href="#/lab/evaluate">Evaluate</a>, or resume its round
      in
      <a href="#/lab/generate">Generate</a>.
    {/if}
  </p>
</section>
