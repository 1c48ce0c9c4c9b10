<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `widths` applies on a wide screen. On a narrow one, and in print, the two are stacked. */
  let { widths, children }: { widths: string; children: Snippet } = $props();
</script>

<div style:--widths={widths}>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-5);
  }

  @media screen and (min-width: 58rem) {
    div {
      grid-template-columns: var(--widths);
    }
  }
</style>
