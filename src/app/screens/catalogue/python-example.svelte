<script lang="ts">
  import type { PythonEntry } from '../../../explain/python-catalogue';
  import PredictAndRun from '../../components/code/predict-and-run.svelte';
  import ProgramPair from '../../components/code/program-pair.svelte';

  let { entry }: { entry: PythonEntry } = $props();

  const { wrong, right } = $derived(entry.example);
</script>

<section class="card stack">
  <h2>See it in a program</h2>
  <ProgramPair {wrong} {right} />
</section>

<section class="card stack">
  <h2>Predict, then run</h2>
  <PredictAndRun prediction={entry.prediction} />
</section>
