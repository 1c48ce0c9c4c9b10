<!-- @component A belief or a note, in either subject. Python's have code between backticks. -->
<script lang="ts">
  import Prose from '../../../components/maths/prose.svelte';

  let { text }: { text: string } = $props();

  const pieces = $derived(text.split('`'));
</script>

{#if pieces.length < 3}
  <Prose {text} />
{:else}
  {#each pieces as piece, index (index)}{#if index % 2 === 1}<code>
        {piece}
      </code>{:else}{piece}{/if}{/each}
{/if}
