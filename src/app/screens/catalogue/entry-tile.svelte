<script lang="ts">
  import type { CatalogueEntry } from '../../../domain/catalogue-entry';
  import CodeProse from '../../components/code/code-prose.svelte';
  import { addressOf } from '../../state/address';
  import { browsing } from './browsing.svelte';
  import ExampleLine from './example-line.svelte';

  let { id, entry }: { id: string; entry: CatalogueEntry } = $props();
</script>

<a
  {id}
  class="tile"
  href={addressOf('catalogue', entry.id)}
  onclick={() => (browsing.lastOpened = entry.id)}
>
  {#if entry.subject === 'python'}
    <span class="belief"><CodeProse text={entry.belief} /></span>
    <span class="muted small">Python</span>
  {:else}
    <span class="belief">{entry.belief}</span>
    {#if entry.examples[0]}<ExampleLine {...entry.examples[0]} />{/if}
  {/if}
</a>

<style>
  a {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: var(--space-3);
  }

  .belief {
    font-weight: 600;
    line-height: 1.35;
  }
</style>
