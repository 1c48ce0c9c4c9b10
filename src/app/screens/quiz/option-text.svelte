<!-- @component An option or an answer. What a program prints keeps its lines and spaces. -->
<script lang="ts">
  import Prose from '../../components/maths/prose.svelte';

  let { text, isOutput }: { text: string; isOutput: boolean } = $props();
</script>

{#if isOutput}<code>{text}</code>{:else}<Prose {text} />{/if}

<style>
  code {
    display: block;
    white-space: pre-wrap;
  }
</style>
