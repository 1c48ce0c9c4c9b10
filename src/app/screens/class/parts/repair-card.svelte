<!-- @component A repair that mends several programs and that no record names. The teacher can name it. -->
<script lang="ts">
  import type { RepairPattern } from '../../../../classroom/report/programs-report';
  import { LONGEST_TEXT } from '../../../../formats/department/department';
  import CodeLines from '../../../components/code/code-lines.svelte';
  import CodeProse from '../../../components/code/code-prose.svelte';
  import RepairView from '../../../components/code/repair-view.svelte';
  import { counted } from '../../../components/counted';
  import Notice from '../../../components/notice.svelte';
  import { DepartmentChange } from '../../catalogue/department-change.svelte';
  import { session } from '../class-session.svelte';
  import NameList from './name-list.svelte';

  let { repair, rank }: { repair: RepairPattern; rank: number } = $props();

  const naming = new DepartmentChange<void>();
  let belief = $state('');

  async function keep(event: SubmitEvent) {
    event.preventDefault();
    if (!(await naming.make((department) => department.nameRepair(repair.pattern, belief)))) return;
    // This card is about to give way to one for the belief.
    document.getElementById('top-beliefs')?.focus();
    await session.reload();
  }
</script>

{#snippet example({ exercise, code, repair: found }: RepairPattern['examples'][number])}
  <div class="pair">
    <div class="stack tight">
      <h4 class="eyebrow">As written, in {exercise}</h4>
      <CodeLines {code} label="As written" marked={found.lines} excerpt />
    </div>
    <div class="stack tight">
      <h4 class="eyebrow">After the change</h4>
      <RepairView {code} repair={found} />
    </div>
  </div>
{/snippet}

<article class="card stack">
  <div class="stack tight">
    <h3>
      {rank}. One change mends {counted(repair.programs, 'program')}: <CodeProse
        text={repair.pattern}
      />
    </h3>
    <p class="muted small">
      No record names this pattern. It is a fix and not a belief, and it may only fit the tests.
    </p>
    <NameList pupils={repair.pupils} first={12} />
  </div>
  {#each repair.examples.slice(0, 1) as one (one.code)}{@render example(one)}{/each}
  {#if repair.examples.length > 1}
    <details class="screen-only">
      <summary>More examples</summary>
      <div class="stack">
        {#each repair.examples.slice(1) as one (one.code)}{@render example(one)}{/each}
      </div>
    </details>
  {/if}
  <form class="stack tight screen-only" onsubmit={keep}>
    <div class="fields">
      <label class="field">
        What do these pupils believe?
        <input class="input" required maxlength={LONGEST_TEXT} bind:value={belief} />
      </label>
      <button class="button">Name it and keep it</button>
    </div>
    <p class="muted small">
      It goes in your catalogue, and is found in every class where this change mends a program.
    </p>
    {#if naming.error}<Notice tone="error" title="It was not kept">
        <p>{naming.error}</p>
      </Notice>{/if}
  </form>
</article>

<style>
  article {
    break-inside: avoid;
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    align-items: start;
    gap: var(--space-3);
  }

  details[open] summary {
    margin-bottom: var(--space-3);
  }
</style>
