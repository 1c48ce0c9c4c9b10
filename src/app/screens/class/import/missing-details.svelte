<script lang="ts">
  import type { ImportPreview } from '../../../../classroom/class-import';
  import TestingFields from '../../../components/code/testing-fields.svelte';
  import Prose from '../../../components/maths/prose.svelte';
  import ShowMore from '../../../components/show-more.svelte';
  import FileButton from '../../../components/file-button.svelte';
  import { describeTesting } from '../parts/testing-words';
  import { importing } from './import-session.svelte';

  let { preview }: { preview: ImportPreview } = $props();

  /** Several lines pasted into one box fill them all. */
  function pasted(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text').trim() ?? '';
    if (!text.includes('\n')) return;
    event.preventDefault();
    void importing.fillFrom(new Blob([text]));
  }
</script>

{#snippet exercise(place: number)}
  {const set = $derived(importing.questions[place])}
  {#if set}
    <details open={importing.questions.length === 1}>
      <summary>
        <strong>{set.label}</strong> <span class="muted">{describeTesting(set)}</span>
      </summary>
      <div role="group" aria-label="Tests for {set.label}">
        <TestingFields exercise={set} onchange={(part) => importing.change(place, part)} />
      </div>
    </details>
  {/if}
{/snippet}

{#snippet question(place: number)}
  {const set = $derived(importing.questions[place])}
  {const status = $derived(importing.statuses.value?.[place])}
  {const accepted = $derived(preview.accepted.get(place))}
  <div class="fields">
    <label class="field wide">
      {set?.label}
      <input
        class="input"
        placeholder="The question, such as Work out 1/2 + 1/3"
        value={set?.question}
        onpaste={pasted}
        oninput={(event) => importing.change(place, { question: event.currentTarget.value })}
      />
    </label>
    {#if status?.expected}
      <p class="field worked muted">
        <span>The answer is <Prose text={status.expected} /></span>
      </p>
    {:else if set?.question}
      <label class="field">
        <span>Right answer<span class="spoken-only"> to {set.label}</span></span>
        <input
          class="input"
          value={set.correct ?? ''}
          oninput={(event) => importing.change(place, { correct: event.currentTarget.value })}
        />
      </label>
      {#if accepted && !set.correct}
        <button class="button" onclick={() => importing.change(place, { correct: accepted })}>
          Use {accepted}, which the platform accepted
        </button>
      {/if}
    {/if}
  </div>
{/snippet}

<section class="card stack" aria-labelledby="missing">
  {#if preview.subject === 'python'}
    <div class="stack tight">
      <h2 id="missing">The task and its tests, if you have them</h2>
      <p class="muted">
        With cases or tests, each program is run and marked. You can change them later, under “By
        question”.
      </p>
    </div>
  {:else}
    <div class="cluster spread">
      <div class="stack tight">
        <h2 id="missing">The file leaves something out</h2>
        <p class="muted">
          Type or paste the questions. A right answer is asked for only where it cannot be worked
          out. Leave it empty to leave that question unmarked.
        </p>
      </div>
      <FileButton onfiles={([file]) => importing.fillFrom(file)}>Fill in from a file</FileButton>
    </div>
  {/if}
  <ShowMore items={importing.incomplete} first={30}>
    {#snippet children(places)}
      {#each places as place (place)}
        {@render (preview.subject === 'python' ? exercise : question)(place)}
      {/each}
    {/snippet}
  </ShowMore>
</section>

<style>
  .wide {
    flex-grow: 3;
  }

  .worked {
    align-content: center;
    min-height: 2.75rem;
  }

  details[open] summary {
    margin-bottom: var(--space-3);
  }
</style>
