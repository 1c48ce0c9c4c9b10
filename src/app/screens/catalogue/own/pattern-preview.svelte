<script lang="ts">
  import type { DrawnQuestion } from '../../../../department/pattern';
  import type { Pattern } from '../../../../formats/department/department';
  import { withClassroom } from '../../../bridge/classroom';
  import Icon from '../../../components/icon.svelte';
  import Prose from '../../../components/maths/prose.svelte';
  import Notice from '../../../components/notice.svelte';
  import { freshSeed } from '../../../state/fresh-seed';
  import { Latest } from '../../../state/latest.svelte';
  import { settings } from '../../../state/settings.svelte';

  let { pattern }: { pattern: Pattern } = $props();

  const PAUSE_MS = 250;

  const drawn = new Latest<DrawnQuestion[]>();
  let seed = $state(freshSeed());

  $effect(() => {
    const request = [$state.snapshot(pattern), seed, settings.reading] as const;
    const draw = () =>
      drawn.run(() => withClassroom((worker) => worker.department.preview(...request)));
    const timer = setTimeout(draw, PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if drawn.error}
  <div role="status">
    <Notice tone="slip" title="No question can be drawn yet"><p>{drawn.error}</p></Notice>
  </div>
{:else if drawn.value}
  <ul class="divided" aria-label="Drawn questions">
    {#each drawn.value as { question, method, right, wrongMethod, wrong }, place (place)}
      <li>
        <p><Prose text={question} /></p>
        <p class="small"><strong class="right">Right: {right}</strong>, from {method}</p>
        <p class="small">
          <strong class="wrong">With this idea: {wrong}</strong>, from {wrongMethod}
        </p>
      </li>
    {/each}
  </ul>
  <p class="screen-only">
    <button class="button small" type="button" onclick={() => (seed = freshSeed())}>
      <Icon name="redraw" /> Other numbers
    </button>
  </p>
{/if}

<style>
  .right {
    color: var(--good);
  }

  .wrong {
    color: var(--slip);
  }
</style>
