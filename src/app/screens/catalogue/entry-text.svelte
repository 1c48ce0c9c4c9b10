<script lang="ts">
  import type { Subject } from '../../../domain/catalogue-entry';
  import CodeProse from '../../components/code/code-prose.svelte';
  import Prose from '../../components/maths/prose.svelte';

  let { subject, text }: { subject: Subject; text: string } = $props();
</script>

{#if subject === 'python'}<CodeProse {text} />{:else}<Prose {text} />{/if}
