<script lang="ts">
  import type { Evidence, Finding } from '../../../../domain/finding';
  import Prose from '../../../components/maths/prose.svelte';
  import PathComparison from '../../../components/path-comparison.svelte';
  import { addressOf } from '../../../state/address';
  import { toPutRight } from '../../../state/to-put-right';
  import type { Marked } from './marked.svelte';
  import RevealButton from './reveal-button.svelte';

  let { finding, marked }: { finding: Finding; marked: Marked } = $props();

  // Each says no more than its evidence shows.
  const LEADS: Record<Evidence, string> = {
    replayed: 'This is what you get if you think…',
    observed: 'Your teachers have seen this answer from people who think…',
    'model-checked': 'Possibly…',
    suggested: 'Worth checking…',
  };
</script>

<div class="stack tight">
  <div>
    <p class="eyebrow">{LEADS[finding.evidence]}</p>
    <p class="belief"><Prose text={finding.belief} /></p>
    {#if finding.combinedWith}
      <p class="eyebrow">and also…</p>
      <p class="belief"><Prose text={finding.combinedWith.belief} /></p>
    {/if}
  </div>
  {#if finding.steps.length > 0}
    <PathComparison
      steps={finding.steps}
      working={marked.diagnosis.working}
      revealed={marked.revealed}
      wrongLabel="Your way"
    >
      <RevealButton {marked} />
    </PathComparison>
    <!-- The picture shows the right answer, so it waits until that is asked for. -->
    {#if marked.revealed && !finding.combinedWith}
      {#await import('./finding-picture.svelte') then { default: FindingPicture }}
        <FindingPicture id={finding.id} attempt={marked.attempt} />
      {/await}
    {/if}
  {/if}
</div>
{#if finding.feedback}
  <p>
    <Prose text={finding.feedback} />
    <a class="screen-only" href={addressOf('catalogue', finding.id)}>More about this idea</a>
  </p>
{/if}
{#if finding.evidence === 'replayed'}
  <p>
    <a
      class="button small"
      href={addressOf('practise')}
      onclick={() => (toPutRight.next = { id: finding.id, attempt: marked.attempt })}
    >
      See why, and put it right
    </a>
  </p>
{/if}

<style>
  .belief {
    font-size: var(--text-large);
    font-weight: 650;
    line-height: 1.35;
  }
</style>
