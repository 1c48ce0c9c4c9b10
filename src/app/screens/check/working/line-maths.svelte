<!-- @component A line drawn term by term, so that the part that went wrong can be marked. -->
<script lang="ts">
  import type { Piece } from '../../../../domain/working';
  import Maths from '../../../components/maths/maths.svelte';

  let { pieces }: { pieces: Piece[] } = $props();

  const drawn = (sign: string) => (sign === '-' ? '−' : sign);
  const isWords = (text: string) => /[a-z]{4}/i.test(text);
  const isAttached = (unit: string) => /^[°¢]|^p$/.test(unit);
</script>

{#snippet term({ maths, unit, upright }: Piece)}
  {#if upright}
    <span class={{ words: isWords(maths) }} data-upright>{maths}</span>
  {:else if unit}
    <span class="amount">
      <Maths text={maths} /><span class={{ unit: !isAttached(unit) }} data-upright>{unit}</span>
    </span>
  {:else}
    <Maths text={maths} />
  {/if}
{/snippet}

{#snippet flag()}<span class="spoken-only">(look here)</span>{/snippet}

<span class="terms">
  {#each pieces as piece, index (index)}
    {const { sign, marked } = $derived(piece)}
    {#if marked === 'term' && /[-+]/.test(sign)}
      <mark>{drawn(sign)} {@render term(piece)}{@render flag()}</mark>
    {:else}
      {#if marked === 'sign'}
        <mark>{sign}{@render flag()}</mark>
      {:else if sign}
        <span class={{ pause: /^[,;]/.test(sign) }}>{drawn(sign)}</span>
      {/if}
      {#if marked === 'term'}
        <mark>{@render term(piece)}{@render flag()}</mark>
      {:else}
        {@render term(piece)}
      {/if}
    {/if}
  {/each}
</span>

<style>
  .terms,
  mark {
    display: inline-flex;
    align-items: center;
    gap: 0.3em;
  }

  .terms {
    flex-wrap: wrap;
    font-size: var(--text-maths);
  }

  .amount {
    display: inline-flex;
    align-items: center;
  }

  .unit {
    margin-left: 0.25em;
    white-space: nowrap;
  }

  .words {
    font-size: var(--text-large);
  }

  .pause {
    margin-left: -0.3em;
  }

  mark {
    position: relative;
    padding: 0 0.25em;
    border: 2px solid var(--slip);
    border-radius: var(--space-2);
    background: var(--surface);
    color: var(--slip);
    font-weight: 650;
  }
</style>
