<!-- @component For a failing program: the change that mends it, and its run a line at a time. -->
<script lang="ts">
  import type { AnswerGroup } from '../../../../classroom/report/answer-groups';
  import { testingOf } from '../../../../domain/mining';
  import CodeProse from '../../../components/code/code-prose.svelte';
  import RepairView from '../../../components/code/repair-view.svelte';
  import StepThrough from '../../../components/code/step-through.svelte';
  import { session } from '../class-session.svelte';

  let { group }: { group: AnswerGroup } = $props();

  const { given, repair, failingTest } = $derived(group);
  const exercise = $derived(
    session.view?.exercises.find(({ question }) => question === given.question),
  );
</script>

{#if repair}
  <details class="screen-only">
    <summary>Show the change that passes the tests</summary>
    <div class="stack tight">
      {#if repair.pattern}<p><CodeProse text="{repair.pattern}." /></p>{/if}
      <RepairView code={given.answer} {repair} />
    </div>
  </details>
{/if}
{#if failingTest}
  {#key exercise && JSON.stringify(exercise)}
    <StepThrough
      program={{ code: given.answer, ...testingOf(exercise ?? {}) }}
      test={failingTest.place}
      about={failingTest.source}
    />
  {/key}
{/if}

<style>
  details[open] summary {
    margin-bottom: var(--space-2);
  }
</style>
