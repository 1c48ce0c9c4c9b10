<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import Busy from '../../../components/busy.svelte';
  import Notice from '../../../components/notice.svelte';
  import { addressOf } from '../../../state/address';
  import { session } from '../../class/class-session.svelte';
  import OverviewTab from '../../class/tabs/overview-tab.svelte';
  import { drafting } from '../quiz-session.svelte';
  import AddNames from './add-names.svelte';
  import AnswerGrid from './answer-grid.svelte';
  import { CollectSession } from './collect-session.svelte';
  import HandIns from './hand-ins.svelte';

  let { classId }: { classId: string } = $props();

  const collecting = new CollectSession(untrack(() => classId));
  const { collection, sheet, rows } = $derived(collecting);
  const view = $derived(session.view?.id === classId ? session.view : undefined);
  const report = $derived(view && view.sitting === sheet?.sitting ? view.report : undefined);
  const problem = $derived(collecting.problem ?? view?.unsaved);
  const entered = $derived(
    rows.filter(({ answers }) => answers.some((one) => one !== null)).length,
  );
  const absent = $derived(rows.filter(({ isAbsent }) => isAbsent).length);

  function leaving(event: BeforeUnloadEvent) {
    if (collecting.isSaving || collecting.waiting.length > 0) event.preventDefault();
  }

  async function tryAgain() {
    await (sheet ? collecting.save() : collecting.open());
    if (view?.unsaved) await session.edit();
  }

  onMount(() => void collecting.open());
</script>

<svelte:window onbeforeunload={leaving} onfocus={() => collecting.refresh()} />

{#if problem}
  <Notice tone="error" title="That did not work">
    <p>{problem}</p>
    <p><button class="button small" onclick={tryAgain}>Try again</button></p>
  </Notice>
{/if}
{#if collection && sheet}
  <div class="cluster spread">
    <div>
      <h2>{sheet.className}{collection.round > 1 ? `, sitting ${collection.round}` : ''}</h2>
      <p class="muted" role="status">
        Answers from {entered} of {rows.length}{absent > 0 ? `, and ${absent} absent` : ''}.
        <span aria-hidden="true">
          {#if collecting.isSaving}Saving…{:else if sheet.date && !problem}Saved.{/if}
        </span>
      </p>
    </div>
    <div class="cluster">
      {#if collection.round > 1}
        <button class="button small" onclick={() => collecting.open(collection.round - 1)}>
          The sitting before
        </button>
      {/if}
      {#if sheet.date}
        <button class="button small" onclick={() => collecting.open(collection.round + 1)}>
          They sat it again
        </button>
      {/if}
      <a class="button small" href={addressOf('quiz', drafting.id, 'answers')}>Another class</a>
      <a class="button small" href={addressOf('class', classId)}>The whole report</a>
    </div>
  </div>
  <HandIns {collecting} />
  <section class="card stack" aria-labelledby="from-paper">
    <h2 id="from-paper">From paper</h2>
    {#if rows.length > 0}<AnswerGrid
        {collecting}
        questions={collection.quiz.questions}
        marks={report?.pupils ?? []}
      />{/if}
    <AddNames {collecting} />
  </section>
  {#if report && entered > 0}<OverviewTab {report} />{/if}
{:else if !problem}
  <Busy label="Opening the class" />
{/if}
