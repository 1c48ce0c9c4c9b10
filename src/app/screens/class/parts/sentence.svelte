<!-- @component A belief or a note, in either subject. Python's have code between backticks. -->
<script lang="ts">
  import CodeProse from '../../../components/code/code-prose.svelte';
  import Prose from '../../../components/maths/prose.svelte';

  let { text }: { text: string } = $props();
</script>

{#if /`.+`/.test(text)}<CodeProse {text} />{:else}<Prose {text} />{/if}
