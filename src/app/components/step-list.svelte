<script lang="ts">
  import type { GuardedStep } from './fork-paths';
  import Maths from './maths/maths.svelte';
  import Prose from './maths/prose.svelte';

  let { steps }: { steps: GuardedStep[] } = $props();
</script>

<ol>
  {#each steps as step, index (index)}
    <li class={{ mistake: step.mistake }}>
      {#if step.mistake}<strong class="flag small">Here is the slip</strong>{/if}
      {#if step.note}<span class="muted small"><Prose text={step.note} /></span>{/if}
      <span class="line">
        {#if step.maths === undefined}
          <span class="hidden" role="img" aria-label="Hidden, so that you can try it">?</span>
        {:else}
          <Maths text={step.maths} />
        {/if}
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.125rem;
    padding: var(--space-2);
    border: 1px solid transparent;
    border-radius: var(--space-2);
    text-align: center;
  }

  .mistake {
    border-color: var(--slip-line);
    background: var(--surface);
  }

  .flag {
    color: var(--slip);
  }

  .line {
    font-size: clamp(1.0625rem, 4cqi, var(--text-maths));
  }

  .hidden {
    display: inline-block;
    min-width: 3rem;
    border: 1.5px dashed var(--good);
    border-radius: var(--space-2);
    color: var(--good);
    font-weight: 700;
  }
</style>
