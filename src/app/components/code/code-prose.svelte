<script lang="ts">
  /** Whatever stands between backticks is shown as code. */
  let { text }: { text: string } = $props();
</script>

{#each text.split('`') as part, index (index)}{#if index % 2 === 1}<code>
      {part}
    </code>{:else}{part}{/if}{/each}

<style>
  code {
    padding: 0.05em 0.3em;
    border-radius: 0.3em;
    background: color-mix(in srgb, currentColor 8%, transparent);
    font-family: ui-monospace, Menlo, Consolas, monospace;
    font-size: 0.9em;
    font-weight: 500;
    -webkit-box-decoration-break: clone;
    box-decoration-break: clone;
  }
</style>
