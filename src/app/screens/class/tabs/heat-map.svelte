<script lang="ts">
  import type { ClassReport, PupilRow } from '../../../../classroom/report/class-report';
  import ShowMore from '../../../components/show-more.svelte';
  import { session } from '../class-session.svelte';
  import { describeHolding, STRENGTHS } from '../parts/evidence-words';
  import TableScroll from '../parts/table-scroll.svelte';
  import Sentence from '../parts/sentence.svelte';

  let { report }: { report: ClassReport } = $props();

  const MOST_COLUMNS = 10;
  const POINTS = { pattern: 2, weak: 1, slip: 0 };

  const columns = $derived(report.beliefs.slice(0, MOST_COLUMNS).map(({ id }) => id));
  // By need, which also keeps the register's order from giving hidden names away.
  const need = ({ holdings, right, marked }: PupilRow) =>
    holdings.reduce((sum, { strength }) => sum + POINTS[strength], 0) - right / (marked + 1);
  const rows = $derived(report.pupils.toSorted((a, b) => need(b) - need(a)));
</script>

<section class="card stack" aria-labelledby="heat-map">
  <div class="cluster spread">
    <h2 id="heat-map">Who holds what</h2>
    <ul class="cluster small" aria-label="Key">
      {#each Object.entries(STRENGTHS) as [strength, label] (strength)}
        <li class="cell {strength}">{label}</li>
      {/each}
    </ul>
  </div>
  <p class="muted small">
    {#if report.subject === 'maths'}“2 of 3” means that it showed on two of the three questions
      where it could have.{/if}
    {#if report.beliefs.length > MOST_COLUMNS}These are the top {MOST_COLUMNS}. Each pupil’s page
      has the rest.{/if}
  </p>
  <ShowMore items={rows} first={160}>
    {#snippet children(shown)}
      <TableScroll label="Pupils by misconception">
        <table class="data-table">
          <thead>
            <tr>
              <th scope="col">Pupil</th>
              <th scope="col">Right</th>
              {#each columns as id (id)}<th scope="col" class="belief">
                  Thinks: “<Sentence text={session.about(id).belief} />”
                </th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each shown as { id: pupil, right, marked, holdings } (pupil)}
              <tr>
                <th scope="row">
                  <a href={session.address('pupil', pupil)}>{session.nameOf(pupil)}</a>
                </th>
                <td class="score">{marked > 0 ? `${right} of ${marked}` : '–'}</td>
                {#each columns as id (id)}
                  {const holding = $derived(holdings.find((one) => one.id === id))}
                  <td class="belief">
                    {#if holding}
                      <span class="cell {holding.strength}" aria-hidden="true">
                        {holding.matches}{report.subject === 'maths'
                          ? ` of ${holding.chances}`
                          : '×'}
                      </span>
                      <span class="spoken-only">{describeHolding(holding, report.subject)}</span>
                    {/if}
                  </td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
      </TableScroll>
    {/snippet}
  </ShowMore>
</section>

<style>
  .data-table .belief {
    min-width: 8.5rem;
    padding: 0.1875rem;
  }

  .data-table th.belief {
    padding: var(--space-2);
    font-weight: 600;
    line-height: 1.25;
  }

  .score,
  tbody th {
    white-space: nowrap;
  }

  .cell {
    display: block;
    padding: var(--space-1) var(--space-3);
    border: 1px solid transparent;
    border-radius: 0.375rem;
    font-weight: 650;
    text-align: center;
    print-color-adjust: exact;
  }

  .pattern {
    background: var(--slip);
    color: var(--surface);
  }

  .weak {
    border: 1px dashed var(--slip);
    background: var(--slip-wash);
    color: var(--slip);
  }

  .slip {
    background: var(--sunken);
    color: var(--muted);
    font-weight: 400;
  }

  @media print {
    /* On a page of its own, unless it is all that is being printed. */
    :global(section) + section {
      break-before: page;
    }

    .data-table .belief {
      min-width: 0;
      font-size: 7.5pt;
    }

    .cell {
      padding-inline: var(--space-1);
    }
  }
</style>
