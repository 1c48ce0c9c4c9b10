<script lang="ts">
  import { onMount } from 'svelte';
  import type { Mining } from '../../../../domain/mining';
  import Notice from '../../../components/notice.svelte';
  import TaskProgress from '../../../components/task-progress.svelte';
  import { modelInUse } from '../../../state/model-in-use.svelte';
  import { session } from './python-session.svelte';

  let { mining }: { mining: Mining } = $props();

  const task = session.modelTask;
  const failure = $derived(task.error ?? mining.model?.failure);

  const outcome = $derived.by(() => {
    if (mining.findings.some(({ evidence }) => evidence === 'model-checked'))
      return 'Its idea is shown above.';
    if (mining.model?.rejected)
      return 'Its idea did not hold up when it was checked against the code.';
    return 'It found nothing to add.';
  });

  onMount(() => void modelInUse.look());
</script>

{#if modelInUse.id}
  <section class="card stack screen-only" aria-label="The language model">
    {#if task.status}
      <TaskProgress status={task.status} oncancel={() => task.cancel()} />
    {:else if mining.model && !failure}
      <p role="status">The language model has read the code. {outcome}</p>
    {:else}
      {#if failure}<Notice tone="error" title="The model could not help">
          <p>{failure}</p>
        </Notice>{/if}
      <p class="muted">
        The model on this device can look for ideas that are not in the catalogue.
      </p>
      <p>
        <button class="button" onclick={() => session.consult()}>Ask the language model</button>
      </p>
    {/if}
  </section>
{/if}
