<script lang="ts">
  import { onMount } from 'svelte';
  import Prose from '../../../components/maths/prose.svelte';
  import Notice from '../../../components/notice.svelte';
  import TaskProgress from '../../../components/task-progress.svelte';
  import { modelInUse } from '../../../state/model-in-use.svelte';
  import { ModelReadings } from '../model-readings.svelte';

  let { id, sitting }: { id: string; sitting: string } = $props();

  const readings = $derived(new ModelReadings(id, sitting));
  const { task } = $derived(readings);
  const proposed = $derived(readings.unread.filter(({ proposal }) => proposal));

  onMount(() => {
    const own = readings;
    let isShown = true;
    void own.refresh().then(async () => {
      // Most quizzes have no unread question, and need not start the models' worker.
      if (own.unread.every(({ proposal }) => proposal)) return;
      await modelInUse.look();
      if (isShown && modelInUse.id) await own.start();
    });
    return () => {
      isShown = false;
      own.task.cancel();
    };
  });
</script>

{#if proposed.length > 0 || task.status || task.error}
  <section class="card stack screen-only" aria-labelledby="proposed-readings">
    <div class="stack tight">
      <h2 id="proposed-readings">Is this what these questions ask?</h2>
      <p class="muted small">
        A language model wrote these calculations, and it is often wrong. None is used until you
        accept it. It then goes in the question bank, and the rules look for misconceptions in every
        answer.
      </p>
    </div>
    {#each proposed as unread (unread.question)}
      <div class="stack tight reading" role="group" aria-label={unread.question}>
        <p><Prose text={unread.question} /></p>
        <p>
          <strong><Prose text={unread.proposal?.method ?? ''} /></strong>
          <span class="muted small">
            gives {unread.proposal?.expected}{unread.correct ? ', as your key does' : ''}.
          </span>
        </p>
        <p class="cluster">
          <button class="button small" onclick={() => readings.decide(unread, true)}>Accept</button>
          <button class="button small" onclick={() => readings.decide(unread, false)}>
            Reject
          </button>
        </p>
      </div>
    {/each}
    {#if task.status}
      <TaskProgress
        status={task.status}
        detail="You can carry on meanwhile."
        oncancel={() => task.cancel()}
      />
    {:else if task.error}
      <Notice tone="error" title="The model stopped">
        <p>{task.error}</p>
        <p><button class="button small" onclick={() => readings.start()}>Try again</button></p>
      </Notice>
    {/if}
  </section>
{/if}

<style>
  .reading {
    padding-inline-start: var(--space-3);
    border-inline-start: 3px solid var(--line);
  }
</style>
