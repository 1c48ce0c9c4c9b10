<script lang="ts">
  import { onMount } from 'svelte';
  import type { ClassStanding } from '../../../classroom/history/class-history';
  import { groupBy } from '../../../domain/group-by';
  import { withClassroom, withHost } from '../../bridge/classroom';
  import BackLink from '../../components/back-link.svelte';
  import Notice from '../../components/notice.svelte';
  import PageHeading from '../../components/page-heading.svelte';
  import ShowMore from '../../components/show-more.svelte';
  import TaskProgress from '../../components/task-progress.svelte';
  import { addressOf } from '../../state/address';
  import { settings } from '../../state/settings.svelte';
  import { Task } from '../../state/task.svelte';
  import Sentence from './parts/sentence.svelte';
  import TableScroll from './parts/table-scroll.svelte';

  const task = new Task();
  let classes = $state.raw<ClassStanding[]>([]);

  const rows = $derived(
    [
      ...groupBy(
        classes.flatMap(({ standing }) => standing?.beliefs ?? []),
        ({ id }) => id,
      ).values(),
    ]
      .map((same) => ({ ...same[0], showing: same.reduce((sum, one) => sum + one.showing, 0) }))
      .sort((a, b) => b.showing - a.showing),
  );

  /** What was kept is shown at once, and each class that has changed is then marked again. */
  const load = () =>
    task.run('Loading', async ({ signal }) => {
      const read = () => withClassroom((worker) => worker.sideBySide(settings.reading), signal);
      classes = await read();
      const stale = classes.filter(({ isCurrent }) => !isCurrent);
      for (const [done, { id, name }] of stale.entries()) {
        task.status = { label: `Bringing ${name} up to date`, fraction: done / stale.length };
        const request = { id, settings: settings.reading };
        await withHost((worker, host) => worker.history(request, host), { signal });
        classes = await read();
      }
    });

  onMount(() => {
    void load();
    return () => task.cancel();
  });
</script>

<div class="stack loose">
  <BackLink href={addressOf('class')} label="All classes" />
  <PageHeading title="Classes side by side" tabTitle="Class">
    How many pupils showed each misconception the last time that they were tested on it, out of
    those who have been tested.
  </PageHeading>
  {#if task.status}<TaskProgress status={task.status} oncancel={() => task.cancel()} />{/if}
  {#if task.error}<Notice tone="error" title="That did not work"><p>{task.error}</p></Notice>{/if}
  {#if rows.length > 0}
    <ShowMore items={rows} first={20}>
      {#snippet children(shown)}
        <TableScroll label="Misconceptions by class">
          <table class="data-table">
            <thead>
              <tr>
                <th scope="col">Pupils think</th>
                {#each classes as { id, name } (id)}
                  <th scope="col"><a href={addressOf('class', id)}>{name}</a></th>
                {/each}
              </tr>
            </thead>
            <tbody>
              {#each shown as row (row.id)}
                <tr>
                  <th scope="row">“<Sentence text={row.belief} />”</th>
                  {#each classes as { id, standing } (id)}
                    {const cell = $derived(standing?.beliefs.find((one) => one.id === row.id))}
                    <td
                      class={{ muted: !cell?.showing }}
                      style:--share={cell ? cell.showing / cell.tested : 0}
                    >
                      {#if cell}{cell.showing} of {cell.tested}
                      {:else if standing?.neverShown.includes(row.id)}None
                      {:else}{standing ? 'Not tested' : '…'}{/if}
                    </td>
                  {/each}
                </tr>
              {/each}
            </tbody>
          </table>
        </TableScroll>
      {/snippet}
    </ShowMore>
  {:else if !task.status && !task.error}
    <Notice tone="info" title="No class has shown a misconception" />
  {/if}
</div>

<style>
  .data-table tbody th {
    min-width: 14rem;
    font-weight: 400;
  }

  td {
    background: color-mix(in srgb, var(--slip) calc(var(--share) * 35%), transparent);
    white-space: nowrap;
  }
</style>
