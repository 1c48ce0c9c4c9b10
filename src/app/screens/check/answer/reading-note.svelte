<script lang="ts">
  import type { Reading } from '../../../../domain/diagnosis';
  import Prose from '../../../components/maths/prose.svelte';
  import NotWhatItAsks from './not-what-it-asks.svelte';

  let { reading, onmisread }: { reading: Reading; onmisread: () => void } = $props();
</script>

<!-- What the verdict rests on, so that a misreading is seen and is not taken for the student's mistake. -->
<div class="cluster muted small">
  {#if !reading.summary}
    <p>Marked against the right answer that you gave me.</p>
  {:else}
    <p>
      {reading.source === 'method' ? 'Marked by your calculation:' : 'I took the question as:'}
      <Prose text={reading.summary} />
    </p>
    {#if reading.source !== 'method'}<NotWhatItAsks onclick={onmisread} />{/if}
  {/if}
</div>

<style>
  div {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
