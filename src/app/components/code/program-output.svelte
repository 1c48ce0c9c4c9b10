<script lang="ts">
  let { text, label }: { text: string; label: string } = $props();
</script>

<!-- Long output scrolls, so the keyboard has to be able to reach it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<pre role="group" aria-label={label} tabindex="0">{text.trimEnd() || '(nothing was printed)'}</pre>

<style>
  pre {
    max-height: 12rem;
    overflow-y: auto;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: #1a1d33;
    color: #eceef8;
    font:
      0.875rem / 1.6 ui-monospace,
      Menlo,
      Consolas,
      monospace;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  @media print {
    pre {
      max-height: none;
      border: 1px solid var(--line);
      background: none;
      color: inherit;
    }
  }
</style>
