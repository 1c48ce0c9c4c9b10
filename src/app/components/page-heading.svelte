<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children?: Snippet } = $props();
</script>

<svelte:head><title>{title} · Whywrong</title></svelte:head>

<div class="stack tight">
  <h1>{title}</h1>
  {#if children}<p class="muted">{@render children()}</p>{/if}
</div>

<style>
  h1,
  p {
    max-width: 54rem;
  }

  p {
    font-size: 1.0625rem;
  }
</style>
