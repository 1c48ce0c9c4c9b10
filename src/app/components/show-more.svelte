<!-- @component Draws the start of a list, and more of it on request, so that a huge one cannot freeze the page. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';

  interface Props {
    items: readonly Item[];
    first: number;
    children: Snippet<[Item[]]>;
  }

  let { items, first, children }: Props = $props();

  const STEP = 200;
  let extra = $state(0);
  const left = $derived(items.length - first - extra);
</script>

{@render children(items.slice(0, first + extra))}
{#if left > 0}
  <button class="more" type="button" onclick={() => (extra += STEP)}>
    {left.toLocaleString('en-GB')} more<span class="screen-only">…</span>
  </button>
{/if}

<style>
  .more {
    justify-self: start;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 600;
  }
</style>
