<script lang="ts">
  import type { ClassReport } from '../../../../classroom/report/class-report';
  import AnswerKey from '../../../components/answer-key.svelte';
  import Notice from '../../../components/notice.svelte';
  import { session } from '../class-session.svelte';
  import { freshQuestions } from '../parts/fresh-questions.svelte';
  import { liveEvidence } from '../parts/live-evidence.svelte';
  import NumberList from '../parts/number-list.svelte';
  import PupilSheet from '../parts/pupil-sheet.svelte';
  import GroupsTab from './groups-tab.svelte';
  import HeatMap from './heat-map.svelte';
  import OverviewTab from './overview-tab.svelte';

  let { report }: { report: ClassReport } = $props();

  const SHEETS_AT_ONCE = 160;

  const [SUMMARY, NUMBERS] = [-1, -2];

  /** The place of the first pupil whose sheet is shown, or one of the two above. */
  let from = $state(SUMMARY);
  const size = $derived(report.pupils.length);
  const batches = $derived(
    Array.from({ length: Math.ceil(size / SHEETS_AT_ONCE) }, (_, index) => index * SHEETS_AT_ONCE),
  );
  const sheets = liveEvidence(() =>
    from < 0 ? [] : report.pupils.slice(from, from + SHEETS_AT_ONCE).map(({ id }) => id),
  );
  const fresh = freshQuestions(() => sheets.value ?? []);
</script>

<section class="card fields screen-only" aria-label="Print and export">
  <label class="field">
    What to print
    <select class="input" bind:value={from}>
      <option value={SUMMARY}>The summary, groups and heat map</option>
      {#each batches as start (start)}
        <option value={start}>
          A sheet for each pupil{batches.length > 1
            ? ` (${start + 1} to ${Math.min(start + SHEETS_AT_ONCE, size)})`
            : ''}
        </option>
      {/each}
      <option value={NUMBERS}>The list of names and hidden numbers</option>
    </select>
  </label>
  <button class="button primary" disabled={sheets.busy || fresh.busy} onclick={() => print()}>
    Print
  </button>
  <button class="button" onclick={() => session.export('xlsx')}>Export for Excel</button>
  <button class="button" onclick={() => session.export('csv')}>Export as CSV</button>
</section>

{#if from === NUMBERS}
  <NumberList />
{:else if from === SUMMARY}
  <OverviewTab {report} />
  <GroupsTab {report} />
  <HeatMap {report} />
{:else if sheets.error}
  <Notice tone="error" title="The sheets did not load"><p>{sheets.error}</p></Notice>
{:else}
  <div class="stack">
    {#each sheets.value ?? [] as evidence (evidence.id)}<PupilSheet
        {evidence}
        fresh={fresh.value?.get(evidence.id)}
      />{/each}
    {#if fresh.error}
      <Notice tone="error" title="The new questions did not load"><p>{fresh.error}</p></Notice>
    {:else if fresh.value?.size}
      <section class="card stack key">
        <h2>For the teacher: answers to the new questions</h2>
        {#each fresh.value as [pupil, questions] (pupil)}
          <AnswerKey title={session.nameOf(pupil)} {questions} />
        {/each}
      </section>
    {/if}
  </div>
{/if}

<style>
  .key {
    break-before: page;
  }
</style>
