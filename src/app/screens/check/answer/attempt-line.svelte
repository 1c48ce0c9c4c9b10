<script lang="ts">
  import Maths from '../../../components/maths/maths.svelte';
  import Prose from '../../../components/maths/prose.svelte';
  import type { Marked } from './marked.svelte';

  let { marked }: { marked: Marked } = $props();
</script>

<p class="cluster">
  <span class="part">
    <span class="muted small">Question</span>
    <Prose text={marked.attempt.question} />
  </span>
  <span class="part">
    <span class="muted small">You answered</span>
    <Maths text={marked.diagnosis.readAs[0] ?? marked.attempt.answer} />
  </span>
</p>

<style>
  p {
    min-width: 0;
    column-gap: var(--space-4);
  }

  .part {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
  }

  .muted {
    flex: none;
  }
</style>
