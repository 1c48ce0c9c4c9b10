<script lang="ts">
  import TableScroll from './table-scroll.svelte';

  let { code, marked = [] }: { code: string; marked?: number[] } = $props();

  const MOST_LINES = 24;
  const lines = $derived(code.trimEnd().split('\n'));
  // A long program is shown from just above its first marked line.
  const start = $derived(
    lines.length > MOST_LINES ? Math.max(0, (marked[0] ?? 0) - MOST_LINES / 2) : 0,
  );
  let isWhole = $state(false);
  const from = $derived(isWhole ? 0 : start);
  const shown = $derived(isWhole ? lines : lines.slice(from, from + MOST_LINES));
</script>

<TableScroll label="Program">
  <pre>{#each shown as line, index (index)}{#if marked.includes(from + index + 1)}<mark
          >{`${line}\n`}</mark
        >{:else}{`${line}\n`}{/if}{/each}</pre>
</TableScroll>
{#if shown.length < lines.length}
  <p>
    <button class="button small" onclick={() => (isWhole = true)}>
      Show all {lines.length} lines
    </button>
  </p>
{/if}

<style>
  pre {
    width: max-content;
    min-width: 100%;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-small);
    font-weight: 400;
    tab-size: 4;
  }

  mark {
    display: block;
    margin-inline: calc(-1 * var(--space-3));
    padding-inline: calc(var(--space-3) - 3px);
    border-inline-start: 3px solid var(--slip);
    background: var(--slip-wash);
    color: inherit;
  }
</style>
