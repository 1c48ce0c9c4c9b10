<script lang="ts">
  import type { MiningMode } from '../../../domain/mining';

  let { mode = $bindable() }: { mode: MiningMode } = $props();
  const id = $props.id();
</script>

<div class="stack tight">
  <label for={id}>How to reach a verdict</label>
  <select {id} class="input" bind:value={mode}>
    <option value="multi">Weigh together (McMiner-M)</option>
    <option value="single">One vote each (McMiner-S)</option>
  </select>
</div>
