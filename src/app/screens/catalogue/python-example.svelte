<script lang="ts">
  import type { PythonEntry } from '../../../explain/python-catalogue';
  import { changedLines } from '../../components/code/changed-lines';
  import CodeLines from '../../components/code/code-lines.svelte';
  import PredictAndRun from '../../components/code/predict-and-run.svelte';

  let { entry }: { entry: PythonEntry } = $props();

  const { wrong, right } = $derived(entry.example);
</script>

<section class="card stack">
  <h2>See it in a program</h2>
  <div class="stack tight">
    <h3 class="eyebrow">With this idea</h3>
    <CodeLines code={wrong} label="With this idea" marked={changedLines(right, wrong)} />
  </div>
  <div class="stack tight">
    <h3 class="eyebrow">Without it</h3>
    <CodeLines code={right} label="Without it" marked={changedLines(wrong, right)} tone="good" />
  </div>
</section>

<section class="card stack">
  <h2>Predict, then run</h2>
  <PredictAndRun prediction={entry.prediction} />
</section>
