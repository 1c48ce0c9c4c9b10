<!-- @component A belief is false, so it never stands alone: this says whose it is, and what is true. -->
<script lang="ts">
  import type { BeliefInfo } from '../../../../classroom/known-beliefs';
  import Sentence from './sentence.svelte';

  let { about, who = 'Pupils think' }: { about: BeliefInfo; who?: string } = $props();
</script>

<div class="held">
  <h3><span class="who">{who}:</span> “<Sentence text={about.belief} />”</h3>
  {#if about.feedback}
    <p class="small"><strong>What is true:</strong> <Sentence text={about.feedback} /></p>
  {/if}
</div>

<style>
  .held {
    display: grid;
    gap: var(--space-1);
  }

  h3 {
    font-weight: 500;
  }

  .who {
    color: var(--slip);
    font-weight: 700;
  }

  strong {
    color: var(--good);
  }
</style>
