<script lang="ts">
  import Notice from '../../../components/notice.svelte';
  import TaskProgress from '../../../components/task-progress.svelte';
  import type { ModelHelp } from './model-help.svelte';

  let { help }: { help: ModelHelp } = $props();

  const { task, explanation } = $derived(help);
  const working = $derived(explanation?.uncheckedWorking);
  const failure = $derived(task.error ?? explanation?.model?.failure);
</script>

{#if help.hasModel}
  <section class="card stack" aria-labelledby="unchecked-working">
    <h2 id="unchecked-working">No answer to hand?</h2>
    <div aria-live="polite">
      {#if working}
        <Notice tone="slip" title="Unchecked: a language model’s own working">
          <p>{working.reasoning}</p>
          <p><strong>Its answer: {working.answer}</strong></p>
          <p class="small">It is often wrong, so I have not used it to mark your answer.</p>
        </Notice>
      {:else if explanation && !failure}
        <p>The language model had nothing clear to say about this question.</p>
      {:else}
        <p class="muted">The language model can try the question. Nothing checks its working.</p>
      {/if}
    </div>
    {#if task.status}
      <TaskProgress status={task.status} oncancel={() => task.cancel()} />
    {:else if failure || !explanation}
      {#if failure}<Notice tone="error" title="The model stopped"><p>{failure}</p></Notice>{/if}
      <div><button class="button" onclick={() => help.consult()}>Let the model try it</button></div>
    {/if}
  </section>
{/if}
