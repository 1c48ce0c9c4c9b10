<script lang="ts">
  import type { Outcome, ScoredBag } from '../../../../bench/mcminer/score';
  import CodeLines from '../../../components/code/code-lines.svelte';
  import CodeProse from '../../../components/code/code-prose.svelte';

  let { bag, number }: { bag: ScoredBag; number: number } = $props();
  let open = $state(false);

  const OUTCOMES: Record<Outcome, string> = {
    label: 'Found',
    same: 'Same meaning',
    novel: 'Novel',
    wrong: 'Wrong',
    missed: 'Missed',
    clean: 'Left alone',
  };

  const markedIn = (index: number) =>
    bag.verdict?.places.filter(({ program }) => program === index).map(({ line }) => line);
</script>

<details bind:open>
  <summary>
    <span
      class={['outcome', 'small', { bad: bag.outcome === 'wrong' || bag.outcome === 'missed' }]}
    >
      {OUTCOMES[bag.outcome]}
    </span>
    {number}. <CodeProse text={bag.label?.belief ?? 'No misconception'} />
  </summary>
  {#if open}
    <div class="stack">
      <p>
        <strong>The miner said:</strong>
        <CodeProse text={bag.verdict?.belief ?? 'No misconception.'} />
      </p>
      {#each bag.programs as { code, injected }, index (index)}
        <div class="stack tight">
          <p class="eyebrow">Program {index + 1}: {injected ? 'injected' : 'correct'}</p>
          <CodeLines {code} label="Program {index + 1}" marked={markedIn(index)} />
        </div>
      {/each}
    </div>
  {/if}
</details>

<style>
  details[open] summary {
    margin-bottom: var(--space-3);
  }

  .outcome {
    float: right;
    margin-left: var(--space-3);
    padding: 0.1rem var(--space-2);
    border-radius: 1rem;
    background: var(--good-wash);
    color: var(--good);
    font-weight: 600;
  }

  .bad {
    background: var(--slip-wash);
    color: var(--slip);
  }
</style>
