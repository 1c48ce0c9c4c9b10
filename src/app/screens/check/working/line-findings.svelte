<script lang="ts">
  import type { Finding } from '../../../../domain/finding';
  import Maths from '../../../components/maths/maths.svelte';
  import Prose from '../../../components/maths/prose.svelte';
  import { addressOf } from '../../../state/address';

  let { findings }: { findings: Finding[] } = $props();

  const SHOWN = 2;

  const replayed = $derived(findings.filter(({ evidence }) => evidence === 'replayed'));
  const others = $derived(findings.filter(({ evidence }) => evidence !== 'replayed'));
</script>

{#each others as { id, evidence, belief, feedback } (id)}
  <p>
    {#if evidence === 'suggested'}<strong>Worth checking:</strong>{/if}
    <Prose text={feedback ?? belief} />
  </p>
{/each}
{#snippet reading(finding: Finding, index: number)}
  <div class="reading stack tight">
    <div>
      <p class="eyebrow">
        {index === 0 ? 'This is what you get if you think…' : 'Or if you think…'}
      </p>
      <p><strong><Prose text={finding.belief} /></strong></p>
      {#if finding.combinedWith}
        <p><strong>And: <Prose text={finding.combinedWith.belief} /></strong></p>
      {/if}
    </div>
    <p class="cluster">
      {#each finding.steps as { maths, mistake }, place (place)}
        {#if place > 0}<span class="muted" role="img" aria-label="gives">→</span>{/if}
        <span class={{ mistake }}><Maths text={maths} /></span>
      {/each}
    </p>
    <p class="small">
      <Prose text={finding.feedback ?? ''} />
      <a class="screen-only" href={addressOf('catalogue', finding.id)}>More about this idea</a>
    </p>
  </div>
{/snippet}
{#each replayed.slice(0, SHOWN) as finding, index (finding.id)}{@render reading(
    finding,
    index,
  )}{/each}
{#each replayed.slice(SHOWN) as finding (finding.id)}
  <details>
    <summary class="small">Another way to get this line</summary>
    {@render reading(finding, SHOWN)}
  </details>
{/each}
{#if replayed.length > 1}
  <p class="small">This line alone cannot show which it was. Another question can.</p>
{/if}

<style>
  .reading {
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .mistake {
    color: var(--slip);
    font-weight: 650;
  }
</style>
