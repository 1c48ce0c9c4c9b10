<!-- @component A line drawn term by term, so that the part that went wrong can be marked. -->
<script lang="ts">
  import type { Piece } from '../../../../domain/working';
  import Maths from '../../../components/maths/maths.svelte';

  let { pieces }: { pieces: Piece[] } = $props();

  const drawn = (sign: string) => (sign === '-' ? '−' : sign);
</script>

{#snippet flag()}<span class="spoken-only">(look here)</span>{/snippet}

<span class="terms">
  {#each pieces as { sign, maths, marked }, index (index)}
    {#if marked === 'term' && /[-+]/.test(sign)}
      <mark>{drawn(sign)} <Maths text={maths} />{@render flag()}</mark>
    {:else}
      {#if marked === 'sign'}
        <mark>{sign}{@render flag()}</mark>
      {:else if sign}
        <span>{drawn(sign)}</span>
      {/if}
      {#if marked === 'term'}
        <mark><Maths text={maths} />{@render flag()}</mark>
      {:else}
        <Maths text={maths} />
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
