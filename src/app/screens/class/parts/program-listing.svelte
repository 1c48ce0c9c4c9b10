<!-- @component A pupil's program. A long one shows only its marked lines, or its start, until asked. -->
<script lang="ts">
  import CodeLines from '../../../components/code/code-lines.svelte';

  let { code, marked }: { code: string; marked: number[] } = $props();

  const MOST_LINES = 24;

  let isWhole = $state(false);
  const lines = $derived(code.trimEnd().split('\n'));
  const isCut = $derived(!isWhole && lines.length > MOST_LINES);
  const shown = $derived(
    isCut && marked.length === 0 ? lines.slice(0, MOST_LINES).join('\n') : code,
  );
</script>

<CodeLines code={shown} label="Program" {marked} excerpt={isCut && marked.length > 0} />
{#if isCut}
  <p>
    <button class="button small" onclick={() => (isWhole = true)}>
      Show all {lines.length} lines
    </button>
  </p>
{/if}
