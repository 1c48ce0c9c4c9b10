<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Prediction } from '../../../domain/mining';
  import { pythonRunner } from '../../bridge/python-runner';
  import { IS_SINGLE_FILE } from '../../state/single-file';
  import { Task } from '../../state/task.svelte';
  import Notice from '../notice.svelte';
  import TaskProgress from '../task-progress.svelte';
  import CodeLines from './code-lines.svelte';
  import ProgramOutput from './program-output.svelte';

  let { prediction }: { prediction: Prediction } = $props();

  const id = $props.id();
  const task = new Task();
  let chosen = $state<string>();
  let ran = $state.raw<{ output: string; guess: string }>();

  // In alphabetical order, so that the position gives nothing away.
  const choices = $derived([prediction.prints, prediction.believed].sort());
  const wording = (choice: string) => choice.replace(/\w+Error$/, 'an error');

  onDestroy(() => task.cancel());

  function run(event: SubmitEvent) {
    event.preventDefault();
    const guess = chosen ?? '';
    if (IS_SINGLE_FILE) {
      ran = { output: prediction.prints, guess };
      return;
    }
    void task.run('Running it in Python', async ({ signal }) => {
      const { output, ending } = await pythonRunner.run({ code: prediction.code }, signal);
      ran = { output: output + (ending.kind === 'raised' ? ending.error : ''), guess };
    });
  }
</script>

<form class="stack" onsubmit={run}>
  <CodeLines code={prediction.code} label="A tiny program" />
  <fieldset>
    <legend>What do you think it prints?</legend>
    <div class="choices">
      {#each choices as choice (choice)}
        <label class="tile">
          <input type="radio" name={id} value={choice} required bind:group={chosen} />
          <code>{wording(choice)}</code>
        </label>
      {/each}
    </div>
  </fieldset>
  {#if task.status}<TaskProgress status={task.status} oncancel={() => task.cancel()} />{/if}
  <p><button class="button primary">{IS_SINGLE_FILE ? 'Show me' : 'Run it and see'}</button></p>
  {#if task.error}<Notice tone="error" title="It did not run"><p>{task.error}</p></Notice>{/if}
  <div class="stack tight" role="status">
    {#if ran}
      <ProgramOutput
        text={ran.output}
        label={IS_SINGLE_FILE ? 'What Python prints' : 'What Python printed'}
      />
      {#if ran.guess === prediction.prints}
        <Notice tone="good" title="Just as you predicted" />
      {:else}
        <Notice tone="slip" title="Python did something else">
          <p>Your prediction follows from the idea above, so that idea cannot be right.</p>
        </Notice>
      {/if}
    {/if}
  </div>
</form>

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: var(--space-2);
    padding: 0;
    font-weight: 600;
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: var(--space-3);
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3);
    border-color: var(--control-line);
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  input {
    flex: none;
    width: 1.1rem;
    height: 1.1rem;
    accent-color: var(--accent);
  }

  code {
    font:
      0.875rem / 1.5 ui-monospace,
      Menlo,
      Consolas,
      monospace;
    white-space: pre-wrap;
  }
</style>
