<!-- @component A sentence, with the maths in it drawn. -->
<script lang="ts">
  import { layOut } from '../../../maths/print/layout';
  import { findMaths, hasNoWords } from './find-maths';
  import Maths from './maths.svelte';

  let { text }: { text: string } = $props();

  const isAllMaths = $derived(hasNoWords(text) && layOut(text) !== null);
  const pieces = $derived(isAllMaths ? [{ text, isMaths: true }] : findMaths(text));
</script>

<span data-prose={text}>
  {#each pieces as piece, index (index)}
    {#if piece.isMaths}<Maths text={piece.text} />{:else}{piece.text}{/if}
  {/each}
</span>
