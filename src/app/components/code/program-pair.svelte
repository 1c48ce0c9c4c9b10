<!-- @component A program with a mistaken idea and without it. The parent lays the two out. -->
<script lang="ts">
  import { changedLines } from './changed-lines';
  import CodeLines from './code-lines.svelte';

  let { wrong, right }: { wrong: string; right: string } = $props();
</script>

<div class="stack tight">
  <h3 class="eyebrow">With this idea</h3>
  <CodeLines code={wrong} label="With this idea" marked={changedLines(right, wrong)} />
</div>
<div class="stack tight">
  <h3 class="eyebrow">Without it</h3>
  <CodeLines code={right} label="Without it" marked={changedLines(wrong, right)} tone="good" />
</div>
