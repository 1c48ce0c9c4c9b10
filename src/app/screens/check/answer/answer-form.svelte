<script lang="ts">
  import MathsField from '../../../components/maths-field.svelte';
  import { session, type Field } from './answer-session.svelte';
  import DecimalSetting from './decimal-setting.svelte';

  let { oncheck, onclear }: { oncheck: () => void; onclear: () => void } = $props();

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
    problem={problemIn('question')}
    oninput={() => session.questionChanged()}
  />
  <MathsField
    bind:this={fields.answer}
    bind:value={session.answer}
    answers={session.question}
    label="Your answer"
    hint="Use / for a fraction and ^ for a power"
    problem={problemIn('answer')}
    oninput={() => (session.problem = undefined)}
  />
  {#if session.needsKey}
    <MathsField
      bind:this={fields.key}
      bind:value={session.key}
      answers={session.question}
      label="The right answer"
      hint="I need this to mark your answer. Copy it from your book or teacher."
    />
  {/if}
  <div class="cluster actions">
    <button class="button primary">Check my answer</button>
    {#if session.question || session.answer}
      <button class="button" type="button" onclick={onclear}>Clear</button>
    {/if}
  </div>
  <DecimalSetting onchange={() => session.checked.clear()} />
</form>

<style>
  .actions {
    margin-block: var(--space-1) var(--space-2);
  }

  .primary {
    flex: 1;
  }
</style>
