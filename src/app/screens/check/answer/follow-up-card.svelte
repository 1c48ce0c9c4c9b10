<script lang="ts">
  import { tick } from 'svelte';
  import { withDecimalMark } from '../../../../maths/print/decimal-mark';
  import MathsField from '../../../components/maths-field.svelte';
  import Prose from '../../../components/maths/prose.svelte';
  import { settings } from '../../../state/settings.svelte';
  import FollowUpProgress from './follow-up-progress.svelte';
  import type { FollowUp } from './follow-up-session.svelte';
  import ReadingChoice from './reading-choice.svelte';

  interface Props {
    followUp: FollowUp;
    onstuck?: (question: string) => void;
    ondone: () => void;
  }

  let { followUp, onstuck, ondone }: Props = $props();

  const id = $props.id();
  let field = $state<MathsField>();
  let progress = $state<HTMLElement>();

  const { inquiry, last } = $derived(followUp);
  const question = $derived(withDecimalMark(inquiry.next ?? '', settings.reading));
  const prompt = $derived.by(() => {
    if (inquiry.status === 'confirmed') return 'Keep practising';
    return last ? 'Try another' : 'Now try this one';
  });

  async function submit(reading?: string) {
    if (reading !== undefined) followUp.setAnswer(reading);
    const wasMarked = await followUp.submit();
    await tick();
    if (wasMarked) progress?.focus();
    else field?.focus();
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void submit();
  }
</script>

<section class="card stack" aria-label="Practice">
  {#if last}
    {#key last}
      <div class="stack" bind:this={progress} tabindex="-1">
        <FollowUpProgress {inquiry} {last} />
      </div>
    {/key}
  {/if}
  {#if inquiry.next !== null}
    <form class="stack tight" {onsubmit} aria-labelledby="{id}-prompt {id}-question">
      <h2 id="{id}-prompt">{prompt}</h2>
      <p id="{id}-question" class="question"><Prose text={question} /></p>
      {#if inquiry.nextTask && 'method' in inquiry.nextTask.goal}
        {#await import('../../../components/picture/task-figure.svelte') then { default: TaskFigure }}
          <TaskFigure task={inquiry.nextTask} />
        {/await}
      {/if}
      <div class="reply">
        <MathsField
          bind:this={field}
          bind:value={() => followUp.answer, (answer) => followUp.setAnswer(answer)}
          answers={question}
          label="Your answer to this one"
          hint="Work it out, then press Enter."
          problem={followUp.problem}
        />
        <button class="button primary">Check</button>
      </div>
      <div class="stack tight" aria-live="polite">
        {#if followUp.readings.length > 0}
          <p>That can be read in more than one way. Which did you mean?</p>
          <ReadingChoice readings={followUp.readings} onchoose={submit} />
        {/if}
      </div>
      {#if onstuck}<p>
          <button class="button small" type="button" onclick={() => onstuck(question)}>
            I’m stuck on this one
          </button>
        </p>{/if}
    </form>
  {:else}
    {#if inquiry.status !== 'cleared'}<p>I have no more questions like this one.</p>{/if}
    <p><button class="button primary" onclick={ondone}>Check another question</button></p>
  {/if}
</section>

<style>
  section {
    border-color: var(--accent);
  }

  form {
    break-inside: avoid;
  }

  .question {
    font-size: var(--text-maths);
  }

  .reply {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--space-3);
    margin-bottom: calc(-1 * var(--space-4));
  }

  /* Level with the box, below its label. */
  .reply button {
    min-height: 2.9rem;
    margin-top: 1.75rem;
  }
</style>
