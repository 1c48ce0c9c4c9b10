<script lang="ts">
  import type { SetQuestion } from '../../practise/pack';
  import SetAnswer from './set-answer.svelte';

  let { title, questions }: { title: string; questions: SetQuestion[] } = $props();
</script>

<div>
  <h3>{title}</h3>
  <ol class="cluster">
    {#each questions as { question, expected, believed }, index (index)}
      <li>
        {#if questions.length > 1}<span class="muted">({index + 1})</span>{/if}
        <SetAnswer text={expected} {question} />
        <span class="muted small">not <SetAnswer text={believed} {question} /></span>
      </li>
    {/each}
  </ol>
</div>

<style>
  div {
    break-inside: avoid;
  }

  ol {
    column-gap: var(--space-5);
  }
</style>
