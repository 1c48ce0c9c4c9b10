<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** For a title that holds the user's words: the browser's history keeps the tab's, past a wipe. */
    tabTitle?: string;
    children?: Snippet;
  }

  let { title, tabTitle, children }: Props = $props();
</script>

<svelte:head><title>{tabTitle ?? title} · Whywrong</title></svelte:head>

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
