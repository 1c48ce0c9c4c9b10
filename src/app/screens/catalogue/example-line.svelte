<script lang="ts">
  import Icon from '../../components/icon.svelte';
  import Maths from '../../components/maths/maths.svelte';
  import Prose from '../../components/maths/prose.svelte';

  let { question, answer }: { question: string; answer: string } = $props();
</script>

<span class="example muted">
  <Prose text={question} />
  <span class="answer">
    <Icon name="forward" />
    <span class="spoken-only">is wrongly answered</span>
    <Maths text={answer} />
  </span>
</span>

<style>
  .example,
  .answer {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }

  .example {
    flex-wrap: wrap;
    min-height: 2.25rem;
  }

  .answer {
    color: var(--slip);
  }
</style>
