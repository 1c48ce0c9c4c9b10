<!-- @component One turn of the cycle, whole or under way. -->
<script lang="ts">
  import Prose from '../../../components/maths/prose.svelte';

  interface Stage {
    text?: string;
    reasoning?: string;
    by?: string;
  }

  let { stages }: { stages: [proposed: Stage, inferred: Stage, simulated: Stage] } = $props();

  const NAMES = ['1. Wrong answer', '2. Inferred belief', '3. Student’s answer'];
</script>

<ol>
  {#each stages as { text, reasoning, by }, place (place)}
    <li class="stack tight">
      <span class="eyebrow">{NAMES[place]}{by ? ` (${by})` : ''}</span>
      {#if text}<strong><Prose {text} /></strong>{/if}
      {#if reasoning}<span class="muted small">{reasoning}</span>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: var(--space-2);
  }

  @media (min-width: 48rem) {
    ol {
      grid-template-columns: minmax(0, 1fr) minmax(0, 2fr) minmax(0, 2fr);
    }
  }

  li {
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }
</style>
