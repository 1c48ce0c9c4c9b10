<script lang="ts">
  import MathsField from '../../../components/maths-field.svelte';
  import { session, type Field } from './answer-session.svelte';
  import DecimalSetting from './decimal-setting.svelte';
  import NotWhatItAsks from './not-what-it-asks.svelte';

  interface Props {
    oncheck: () => void;
    onstuck: () => void;
    onclear: () => void;
    onmisread: () => void;
  }

  let { oncheck, onstuck, onclear, onmisread }: Props = $props();

  const fields: Partial<Record<Field, MathsField>> = $state({});

  export function focus(field: Field): void {
    fields[field]?.focus();
  }

  function problemIn(field: Field): string | undefined {
    return session.problem?.field === field ? session.problem.message : undefined;
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const isHalfway = session.question.trim() !== '' && session.answer.trim() === '';
    // Enter in the question box moves on, rather than complaining of a missing answer.
    if (isHalfway && !event.submitter && fields.question?.hasFocus()) focus('answer');
    else oncheck();
  }
</script>

<form class="card stack tight" onsubmit={submit}>
  <MathsField
    bind:this={fields.question}
    bind:value={session.question}
    label="The question"
    hint="Such as 2/3 + 1/4, or Solve 2x + 3 = 11"
    hidesReading={session.asksForHelp}
    problem={problemIn('question')}
    oninput={() => session.questionChanged()}
  >
    {#snippet after(preview)}
      {#if !session.asksForHelp && preview.kind === 'read' && preview.inWords}
        <NotWhatItAsks onclick={onmisread} />
      {/if}
    {/snippet}
  </MathsField>
  <MathsField
    bind:this={fields.answer}
    bind:value={session.answer}
    answers={session.question}
    label="Your answer"
    hint="Use / for a fraction and ^ for a power"
    problem={problemIn('answer')}
    oninput={() => session.edited()}
  />
  {#if session.asksForHelp}
    <fieldset class="stack tight">
      <legend class="small">Tell me either of these, and I can mark it</legend>
      <MathsField
        bind:this={fields.method}
        bind:value={session.method}
        isMethod
        label="The calculation"
        hint="What has to be worked out, such as 80 × 0.85 or 3n + 5 = 20"
        problem={problemIn('method')}
        oninput={() => session.edited()}
      />
      <MathsField
        bind:this={fields.key}
        bind:value={session.key}
        answers={session.question}
        label="The right answer"
        hint="Copy it from your book or teacher"
        oninput={() => session.edited()}
      />
    </fieldset>
  {/if}
  <div class="cluster actions">
    <button class="button primary">Check my answer</button>
    <button class="button" type="button" onclick={() => onstuck()}>I’m stuck</button>
    {#if session.question || session.answer}
      <button class="button" type="button" onclick={onclear}>Clear</button>
    {/if}
  </div>
  <DecimalSetting onchange={() => session.checked.clear()} />
</form>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  legend {
    padding-inline: var(--space-1);
    font-weight: 600;
  }

  .actions {
    margin-block: var(--space-1) var(--space-2);
  }

  .primary {
    flex: 1 1 100%;
  }
</style>
