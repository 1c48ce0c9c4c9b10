<script lang="ts">
  import type { Finding } from '../../../../domain/finding';
  import FindingView from './finding-view.svelte';
  import type { Marked } from './marked.svelte';

  let { rivals, marked }: { rivals: Finding[]; marked: Marked } = $props();
</script>

<div class="stack tight">
  <h3>{rivals.length === 1 ? 'Another way' : 'Other ways'} to get the same answer</h3>
  {#each rivals as finding, index (index)}
    <details>
      <summary>{finding.belief} {finding.combinedWith?.belief}</summary>
      <div class="stack"><FindingView {finding} {marked} /></div>
    </details>
  {/each}
</div>

<style>
  details {
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  summary {
    padding: var(--space-3);
    border-radius: var(--radius);
  }

  details > div {
    padding: 0 var(--space-3) var(--space-3);
  }
</style>
