<!-- @component A repair that the search found, beside the lines that it changes. -->
<script lang="ts">
  import type { ProgramRepair } from '../../../domain/mining';
  import { changedLines } from './changed-lines';
  import CodeLines from './code-lines.svelte';

  let { code, repair }: { code: string; repair: ProgramRepair } = $props();

  const changed = $derived(changedLines(code, repair.code));
</script>

<!-- A repair that only drops a line leaves none to mark, so the whole program is shown. -->
<CodeLines
  code={repair.code}
  label="After the change"
  marked={changed}
  tone="good"
  excerpt={changed.length > 0}
/>
