<script lang="ts">
  import Prose from '../../../components/maths/prose.svelte';

  let { readings, onchoose }: { readings: string[]; onchoose: (reading: string) => void } =
    $props();
</script>

<ul class="tiles" aria-label="Readings">
  {#each readings as reading, index (index)}
    <li>
      <button class="tile" type="button" onclick={() => onchoose(reading)}>
        <span class="spoken-only">I meant</span>
        <Prose text={reading} />
      </button>
    </li>
  {/each}
</ul>

<style>
  button {
    border-color: var(--control-line);
    font-size: var(--text-maths);
    text-align: center;
  }
</style>
