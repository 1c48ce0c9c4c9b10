<script lang="ts">
  import type { BeliefChange } from '../../../../classroom/report/change';
  import Notice from '../../../components/notice.svelte';
  import { session } from '../class-session.svelte';
  import NameList from '../parts/name-list.svelte';
  import Sentence from '../parts/sentence.svelte';

  let { change, since }: { change?: BeliefChange[]; since?: string } = $props();

  const PARTS = [
    ['shifted', 'No longer shows it'],
    ['still', 'Still shows it'],
    ['fresh', 'New this time'],
    ['notTested', 'Away, or cannot tell'],
  ] as const;
</script>

{#if change}
  <section class="stack" aria-labelledby="change">
    <h2 id="change">Change since {since}</h2>
    {#each change as one (one.id)}
      <article class="card stack">
        <div class="cluster spread">
          <h3><Sentence text={session.about(one.id).belief} /></h3>
          <p class="muted">
            Pupils: <strong>{one.still.length + one.shifted.length + one.notTested.length}</strong>
            then,
            <strong>{one.still.length + one.fresh.length}</strong> now
          </p>
        </div>
        <div class="parts">
          {#each PARTS.filter(([part]) => one[part].length > 0) as [part, label] (part)}
            <div class="stack tight">
              <h4 class="eyebrow {part}">{label}: {one[part].length}</h4>
              <NameList pupils={one[part]} first={20} />
            </div>
          {/each}
        </div>
      </article>
    {:else}
      <p class="muted">Neither quiz showed a misconception.</p>
    {/each}
  </section>
{:else}
  <Notice tone="info" title="There is no earlier quiz to compare with">
    <p>
      Add the next quiz to this class. Pupils are matched by email, id or name, and you will see who
      has moved on.
    </p>
  </Notice>
{/if}

<style>
  article {
    break-inside: avoid;
  }

  .parts {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
    gap: var(--space-4);
  }

  .shifted {
    color: var(--good);
  }

  .still {
    color: var(--slip);
  }
</style>
