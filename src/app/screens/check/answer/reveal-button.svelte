<script lang="ts">
  import type { Marked } from './marked.svelte';

  let { marked }: { marked: Marked } = $props();

  const what = $derived(marked.diagnosis.verdict === 'correct' ? 'working' : 'answer');
</script>

<button class="button small" type="button" onclick={() => marked.toggleRevealed()}>
  {marked.revealed ? 'Hide' : 'Show'} the {what}
</button>

<style>
  button {
    align-self: center;
    margin-top: auto;
    padding-inline: var(--space-3);
  }
</style>
