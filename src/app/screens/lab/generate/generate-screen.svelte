<script lang="ts">
  import type { ScreenProps } from '../../../route';
  import LabPage from '../parts/lab-page.svelte';
  import TaskState from '../parts/task-state.svelte';
  import DataSetList from './data-set-list.svelte';
  import DataSetView from './data-set-view.svelte';
  import { generating } from './generating.svelte';
  import NewDataSet from './new-data-set.svelte';

  let { path }: ScreenProps = $props();
  let outcome = $state<HTMLElement>();

  const isRunning = $derived(generating.run.status !== undefined);
  const failure = $derived(generating.chore.error ?? generating.run.error);

  // The form fills the window, so a run or its failure would begin out of sight.
  $effect(() => {
    const top = outcome?.getBoundingClientRect().top ?? 0;
    if ((isRunning || failure) && top > innerHeight / 2) outcome?.scrollIntoView();
  });
</script>

<LabPage
  {path}
  title="Generate"
  lead="MISTAKE’s cycle: propose a wrong answer, infer the belief behind it, then see whether a student with that belief gives it back."
>
  <div class="pair">
    <NewDataSet />
    <DataSetList />
  </div>
  <div class="stack" bind:this={outcome}>
    <TaskState task={generating.chore} failure="That did not work" />
    {#if generating.dataSet}
      {#key generating.id}<DataSetView dataSet={generating.dataSet} />{/key}
    {/if}
  </div>
</LabPage>
