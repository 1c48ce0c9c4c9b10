<!-- @component Numbered questions, with room on paper to work in. -->
<script lang="ts">
  import type { PractiseQuestion } from '../../practise/source';
  import SetQuestion from './set-question.svelte';

  let { questions }: { questions: { question: PractiseQuestion }[] } = $props();
</script>

<ol>
  {#each questions as { question }, index (index)}
    <li>
      <strong>{index + 1}.</strong>
      <div class="stack tight">
        <SetQuestion {question} />
        {#if question.choices}<p class="muted">Choose: {question.choices.join(' / ')}</p>{/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    --question-size: 1em;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17em, 100%), 1fr));
    gap: var(--space-4);
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: var(--space-2);
    break-inside: avoid;
  }

  @media print {
    ol {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    li {
      padding-bottom: 14mm;
    }
  }
</style>
