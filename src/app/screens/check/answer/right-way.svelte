<script lang="ts">
  import StepList from '../../../components/step-list.svelte';
  import type { Marked } from './marked.svelte';
  import RevealButton from './reveal-button.svelte';

  let { marked }: { marked: Marked } = $props();

  const { working, verdict } = $derived(marked.diagnosis);
  /** The first line is the question itself, and the last gives the answer away. */
  let lines = $state(0);
  const steps = $derived(marked.revealed ? working : working.slice(0, lines));
  const hasNextStep = $derived(verdict !== 'correct' && !marked.revealed && working.length > 2);

  function showNextStep() {
    lines = Math.max(lines + 1, 2);
    if (lines < working.length) return;
    lines = 0;
    marked.toggleRevealed();
  }
</script>

{#if steps.length > 0}
  <div class="working" role="group" aria-label="A right way" aria-live="polite">
    <StepList {steps} />
  </div>
{/if}
<div class="cluster">
  {#if hasNextStep}
    <button class="button small" type="button" onclick={showNextStep}>
      Show the {lines === 0 ? 'first' : 'next'} step
    </button>
  {/if}
  <RevealButton {marked} />
</div>

<style>
  .working {
    container-type: inline-size;
    padding: var(--space-3);
    border: 1px solid var(--good-line);
    border-radius: var(--radius);
    background: var(--good-wash);
  }
</style>
