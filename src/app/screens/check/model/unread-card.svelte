<script lang="ts">
  import Prose from '../../../components/maths/prose.svelte';
  import Notice from '../../../components/notice.svelte';
  import TaskProgress from '../../../components/task-progress.svelte';
  import type { ModelHelp } from './model-help.svelte';

  let { help, onconfirm }: { help: ModelHelp; onconfirm: (method: string) => void } = $props();

  const { task, explanation } = $derived(help);
  const working = $derived(explanation?.uncheckedWorking);
  const failure = $derived(task.error ?? explanation?.model?.failure);

  const numbersIn = (text: string): string[] => text.match(/\d+(?:[.,]\d+)*/g) ?? [];
  const unusedBy = (method: string) =>
    numbersIn(help.attempt.question).filter((number) => !numbersIn(method).includes(number));
</script>

{#if help.hasModel}
  <section class="card stack" aria-labelledby="unread-question">
    <h2 id="unread-question">No answer to hand?</h2>
    <div aria-live="polite">
      {#if help.isRejected}
        <p>
          I have not used that reading. Fill in “The calculation” or “The right answer” instead.
        </p>
      {:else if help.proposedMethod}
        {const method = $derived(help.proposedMethod)}
        <div class="stack">
          <figure class="stack tight" data-method={method}>
            <figcaption>A language model reads the question as:</figcaption>
            <p class="reading"><Prose text={method} /></p>
          </figure>
          {#if unusedBy(method).length > 0}
            <p><strong>It does not use the question’s {unusedBy(method).join(' or ')}.</strong></p>
          {/if}
          <p class="muted small">
            It is often wrong, so I have not marked your answer. Is this what the question asks?
          </p>
          <p class="cluster">
            <button class="button" onclick={() => onconfirm(method)}>Yes, mark it by this</button>
            <button class="button" onclick={() => (help.isRejected = true)}>No, or not sure</button>
          </p>
        </div>
      {:else if working}
        <Notice tone="slip" title="Unchecked: a language model’s own working">
          <p>{working.reasoning}</p>
          <p><strong>Its answer: {working.answer}</strong></p>
          <p class="small">It is often wrong, so I have not used it to mark your answer.</p>
        </Notice>
      {:else if explanation && !failure}
        <p>The language model had nothing clear to say about this question.</p>
      {:else}
        <p class="muted">The language model can try to read the question, for you to confirm.</p>
      {/if}
    </div>
    {#if task.status}
      <TaskProgress status={task.status} oncancel={() => task.cancel()} />
    {:else if failure || !help.wasAsked}
      {#if failure}<Notice tone="error" title="The model stopped"><p>{failure}</p></Notice>{/if}
      <div><button class="button" onclick={() => help.consult()}>Let the model try it</button></div>
    {/if}
  </section>
{/if}

<style>
  figure {
    margin: 0;
  }
  .reading {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-maths);
    text-align: center;
  }
</style>
