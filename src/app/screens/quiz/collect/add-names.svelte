<script lang="ts">
  import type { CollectSession } from './collect-session.svelte';

  let { collecting }: { collecting: CollectSession } = $props();

  let names = $state('');

  async function add(event: SubmitEvent) {
    event.preventDefault();
    if (await collecting.addNames(names)) names = '';
  }
</script>

<details open={collecting.rows.length === 0}>
  <summary>Add pupils to the list</summary>
  <form class="fields" onsubmit={add}>
    <label class="field">
      Names to add, one on each line
      <textarea class="input" rows="3" autocomplete="off" bind:value={names}></textarea>
    </label>
    <button class="button" disabled={names.trim() === ''}>Add them</button>
  </form>
</details>

<style>
  form {
    margin-top: var(--space-2);
  }
</style>
