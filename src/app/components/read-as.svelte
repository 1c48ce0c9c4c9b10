<script lang="ts">
  import Prose from './maths/prose.svelte';

  let { instruction, readings }: { instruction?: string; readings: string[] } = $props();
</script>

<span>I read this as</span>
{#if instruction}<span class="read"><Prose text={instruction} /></span>{/if}
{#each readings as reading, index (index)}
  {#if index > 0}<span>or</span>{/if}
  <span class="read"><Prose text={reading} /></span>
{/each}

<style>
  .read {
    min-width: 0;
    color: var(--ink);
    font-size: 1.0625rem;
  }
</style>
