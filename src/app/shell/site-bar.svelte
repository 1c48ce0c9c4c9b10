<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, urgent, children }: { label: string; urgent?: boolean; children: Snippet } =
    $props();
</script>

<aside class={['small', 'screen-only', { urgent }]} aria-label={label}>{@render children()}</aside>

<style>
  aside {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2) var(--space-4);
    min-height: 3.5rem;
    padding: var(--space-2) var(--gutter);
    border-bottom: 1px solid var(--line);
    background: var(--accent-wash);
  }

  .urgent {
    background: var(--slip-wash);
  }
</style>
