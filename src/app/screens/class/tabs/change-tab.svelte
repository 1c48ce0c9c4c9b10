<script lang="ts">
  import type { ClassView } from '../../../../classroom/class-views';
  import Notice from '../../../components/notice.svelte';
  import TaskProgress from '../../../components/task-progress.svelte';
  import { session } from '../class-session.svelte';
  import { dayName } from '../parts/day-name';
  import HeldBelief from '../parts/held-belief.svelte';
  import { LiveHistory } from '../parts/live-history.svelte';
  import NameList from '../parts/name-list.svelte';
  import RecheckList from '../parts/recheck-list.svelte';

  let { view }: { view: ClassView } = $props();

  const PARTS = [
    ['shifted', 'No longer shows it'],
    ['still', 'Still shows it'],
    ['back', 'It has come back'],
    ['fresh', 'New this time'],
    ['notTested', 'Away, or cannot tell'],
  ] as const;

  const history = new LiveHistory();
</script>

{#if history.error}
  <Notice tone="error" title="The earlier quizzes did not load"><p>{history.error}</p></Notice>
{:else if history.status && !history.value}
  <TaskProgress status={history.status} oncancel={() => session.cancel()} />
{:else if history.value?.change}
  <section class="stack" aria-labelledby="change">
    <h2 id="change">Did it stick?</h2>
    {#each history.value.change as one (one.id)}
      {const since = $derived(view.sittings[one.since ?? -1])}
      <article class="card stack">
        <HeldBelief about={history.about(one.id)} who="The mistaken idea" />
        <p class="muted">
          {#if since}
            Last tested in {since.title}, on {dayName(since.date)}. Pupils:
            <strong>{one.still.length + one.shifted.length + one.notTested.length}</strong> then,
            <strong>{one.still.length + one.back.length + one.fresh.length}</strong> now{one
              .notTested.length > 0
              ? `, and ${one.notTested.length} unknown`
              : ''}.
          {:else}No earlier quiz tested this.{/if}
        </p>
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
      <p class="muted">
        This quiz showed no misconception, and tested none that an earlier one showed.
      </p>
    {/each}
  </section>
{:else if history.value}
  <Notice tone="info" title="There is no earlier quiz to compare with">
    <p>
      Add the next quiz to this class. Pupils are matched by email, id or name, and you will see who
      has moved on.
    </p>
  </Notice>
{/if}
<RecheckList {history} className={view.name} />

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

  .still,
  .back {
    color: var(--slip);
  }
</style>
