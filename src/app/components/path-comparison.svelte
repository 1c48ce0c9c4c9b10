<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Step } from '../../domain/finding';
  import { forkPaths } from './fork-paths';
  import Icon from './icon.svelte';
  import StepList from './step-list.svelte';

  interface Props {
    steps: Step[];
    working: Step[];
    revealed: boolean;
    wrongLabel: string;
    /** Goes at the foot of the right path. */
    children?: Snippet;
  }

  let { steps, working, revealed, wrongLabel, children }: Props = $props();

  const { shared, wrong, right } = $derived(forkPaths(steps, working, revealed));
  const forks = $derived(right.length > 0);
</script>

<div class="paths">
  {#if shared.length > 0}
    <StepList steps={shared.map((step, index) => (index === 0 ? { maths: step.maths } : step))} />
    {#if forks}<div class="fork"></div>{/if}
  {/if}
  <div class={['branches', { forks }]}>
    <div class="branch wrong" role="group" aria-label={wrongLabel}>
      <p class="label" aria-hidden="true"><Icon name="search" /> {wrongLabel}</p>
      <StepList steps={wrong} />
    </div>
    {#if forks}
      <div class="branch right" role="group" aria-label="A right way">
        <p class="label" aria-hidden="true"><Icon name="tick" /> A right way</p>
        <div aria-live="polite"><StepList steps={right} /></div>
        {@render children?.()}
      </div>
    {/if}
  </div>
</div>

<style>
  .paths {
    container-type: inline-size;
    break-inside: avoid;
  }

  /* A stem from the shared lines, with an arm down to each branch. */
  .fork {
    position: relative;
    height: var(--space-3);
    margin: var(--space-3) 25% 0;
    border: 2px solid var(--line);
    border-bottom: 0;
    border-radius: var(--radius) var(--radius) 0 0;
  }

  .fork::before {
    position: absolute;
    bottom: 100%;
    left: calc(50% - 1px);
    height: var(--space-3);
    border-left: 2px solid var(--line);
    content: '';
  }

  .branches {
    display: grid;
    gap: clamp(var(--space-2), 2cqi, var(--space-3));
  }

  .forks {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .branch {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    min-width: 0;
    padding: clamp(var(--space-1), 2cqi, var(--space-3));
    padding-top: var(--space-3);
    border: 1px solid var(--slip-line);
    border-radius: var(--radius);
    background: var(--slip-wash);
  }

  .right {
    border-color: var(--good-line);
    background: var(--good-wash);
  }

  .label {
    color: var(--slip);
    font-size: clamp(var(--text-small), 3cqi, 1rem);
    font-weight: 700;
    text-align: center;
  }

  .right .label {
    color: var(--good);
  }
</style>
